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

type Encoding = 'br' | 'gzip';

/** Brotli's default of 11 takes seconds on a large snapshot, for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const COMPRESSORS: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body) => promisify(gzip)(body),
};

/** A tester's token gets another release. */
const VARY = 'Accept, Accept-Encoding, Authorization';

/** Each matches its name in Accept-Encoding, unless that gives it a weight of zero. */
const ACCEPTED = (['br', 'gzip'] as const).map((name) => ({
  name,
  pattern: new RegExp(`(?:^|,)\\s*${name}\\s*(?:,|$|;(?!\\s*q=0(?:\\.0*)?\\s*(?:,|$)))`, 'i'),
}));

function preferredEncoding(acceptEncoding = ''): Encoding | undefined {
  return ACCEPTED.find(({ pattern }) => pattern.test(acceptEncoding))?.name;
}

const SLICE = 1024 * 1024;

/** A JSON response that is serialised once and compressed once for each encoding. */
export class ReadyResponse {
  private readonly compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  private constructor(
    readonly body: Buffer,
    private readonly tag: string,
    private readonly contentType: string,
    /** A better answer can be made once the database is back. */
    readonly isStopgap: boolean,
  ) {}

  /** Writing, encoding and hashing a large body each take long, so other requests are let in between. */
  static async of(json: string, contentType = 'application/json; charset=utf-8', isStopgap = false) {
    if (json.length > SLICE) await letOthersIn();
    const [body, hash] = [Buffer.from(json), createHash('sha256')];
    const starts = Array.from({ length: Math.ceil(body.length / SLICE) }, (_, index) => index * SLICE);
    await mapPaced(starts, (start) => hash.update(body.subarray(start, start + SLICE)));
    return new ReadyResponse(body, `"${hash.digest('hex').slice(0, 32)}"`, contentType, isStopgap);
  }

  /** Writes to the socket itself: Fastify's own sending costs about as much again as the rest of such a request. */
  async send({ method, headers: asked }: FastifyRequest, reply: FastifyReply): Promise<void> {
    const held = asked['if-none-match'];
    const isHeld = method !== 'POST' && (held === '*' || held?.includes(this.tag));
    const encoding = isHeld ? undefined : preferredEncoding(asked['accept-encoding']);
    const body = encoding ? await (this.compressed[encoding] ??= COMPRESSORS[encoding](this.body)) : this.body;

    const headers = reply.getHeaders() as OutgoingHttpHeaders;
    // The tag is weak, because it stands for all encodings of the body.
    headers.etag = `W/${this.tag}`;
    headers['cache-control'] ??= 'no-cache';
    headers.vary = headers.vary ? `${headers.vary}, ${VARY}` : VARY;
    if (!isHeld) Object.assign(headers, { 'content-type': this.contentType, 'content-length': body.length });
    if (encoding) headers['content-encoding'] = encoding;
    if (!isHeld) reply.holdUntilSent(body);
    reply
      .hijack()
      .raw.writeHead(isHeld ? 304 : 200, headers)
      .end(isHeld ? undefined : body);
  }
}
