import { createHash } from 'node:crypto';
import type { OutgoingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { letOthersIn, mapPaced } from '../core/pace';

declare module 'fastify' {
  interface FastifyReply {
    /** Counts a body among what waits for slow readers. A reply that is hijacked must call it by itself. */
    holdUntilSent(body: string | Buffer): void;
  }
}

export type Encoding = 'br' | 'gzip';

/** Brotli's default of 11 takes seconds on a large snapshot, for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const COMPRESSORS: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body) => promisify(gzip)(body),
};

/** A player's token may get them overlays. */
const VARY = 'Accept, Accept-Encoding, Authorization';

/** Each matches its name in Accept-Encoding, unless that gives it a weight of zero. */
const ACCEPTED = (['br', 'gzip'] as const).map((name) => ({
  name,
  pattern: new RegExp(`(?:^|,)\\s*${name}\\s*(?:,|$|;(?!\\s*q=0(?:\\.0*)?\\s*(?:,|$)))`, 'i'),
}));

function preferredEncoding(offered: readonly Encoding[], acceptEncoding = ''): Encoding | undefined {
  return ACCEPTED.find(({ name, pattern }) => offered.includes(name) && pattern.test(acceptEncoding))?.name;
}

const SLICE = 1024 * 1024;

/** Writing, encoding and hashing a large body each take long, so other requests are let in between. */
export async function encodeAndTag(json: string): Promise<{ bytes: Buffer; tag: string }> {
  if (json.length > SLICE) await letOthersIn();
  const [bytes, hash] = [Buffer.from(json), createHash('sha256')];
  const starts = Array.from({ length: Math.ceil(bytes.length / SLICE) }, (_, index) => index * SLICE);
  await mapPaced(starts, (start) => hash.update(bytes.subarray(start, start + SLICE)));
  return { bytes, tag: hash.digest('hex').slice(0, 32) };
}

export interface Body {
  length: number;
  tag: string;
  encodings: readonly Encoding[];
  chunksIn(encoding: Encoding | undefined): Promise<Buffer[]> | Buffer[];
}

function compressedOnce({ bytes, tag }: { bytes: Buffer; tag: string }): Body {
  const compressed: Partial<Record<Encoding, Promise<Buffer[]>>> = {};
  const compress = async (encoding: Encoding) => [await COMPRESSORS[encoding](bytes)];
  return {
    ...{ length: bytes.length, tag, encodings: ['br', 'gzip'] },
    chunksIn: (encoding) => (encoding ? (compressed[encoding] ??= compress(encoding)) : [bytes]),
  };
}

/** A JSON response that is serialised once and compressed once for each encoding. */
export class ReadyResponse {
  private readonly tag: string;

  constructor(
    readonly body: Body,
    private readonly contentType = 'application/json; charset=utf-8',
    /** A better answer can be made once the database is back. */
    readonly isStopgap = false,
  ) {
    this.tag = `"${body.tag}"`;
  }

  static async of(json: string, contentType?: string, isStopgap?: boolean): Promise<ReadyResponse> {
    return new ReadyResponse(compressedOnce(await encodeAndTag(json)), contentType, isStopgap);
  }

  /** Uncompressed, and copied only if it is in several chunks. */
  async whole(): Promise<Buffer> {
    const chunks = await this.body.chunksIn(undefined);
    return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
  }

  /** Writes to the socket itself: Fastify's own sending costs about as much again as the rest of such a request. */
  async send({ method, headers: asked }: FastifyRequest, reply: FastifyReply): Promise<void> {
    const held = asked['if-none-match'];
    const isHeld = method !== 'POST' && (held === '*' || held?.includes(this.tag));
    const encoding = isHeld ? undefined : preferredEncoding(this.body.encodings, asked['accept-encoding']);
    const chunks = isHeld ? [] : await this.body.chunksIn(encoding);

    // The tag is weak, because it stands for all encodings of the body.
    const headers = { ...reply.getHeaders(), etag: `W/${this.tag}` } as OutgoingHttpHeaders;
    headers['cache-control'] ??= 'no-cache';
    headers.vary = headers.vary ? `${headers.vary}, ${VARY}` : VARY;
    if (encoding) headers['content-encoding'] = encoding;
    if (!isHeld) {
      headers['content-type'] = this.contentType;
      headers['content-length'] = chunks.reduce((sum, { length }) => sum + length, 0);
    }
    const response = reply.hijack().raw.writeHead(isHeld ? 304 : 200, headers);
    // Node sends what is written in one turn with one system call.
    for (const chunk of chunks.slice(0, -1)) response.write(chunk);
    response.end(chunks.at(-1));
    // Afterwards, since the system mostly takes all of it at once.
    for (const chunk of chunks) reply.holdUntilSent(chunk);
  }
}
