import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sha256 } from '../core/crypto';

type Encoding = 'br' | 'gzip';

/** Brotli's default of 11 takes seconds on a large snapshot, for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const COMPRESSORS: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body) => promisify(gzip)(body),
};

function preferredEncoding(acceptEncoding = ''): Encoding | undefined {
  const accepted = acceptEncoding
    .toLowerCase()
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry));
  return (['br', 'gzip'] as const).find((name) => accepted.some((entry) => entry.split(';')[0]?.trim() === name));
}

/** A JSON response that is serialised once and compressed once for each encoding. */
export class ReadyResponse {
  readonly body: Buffer;
  private readonly tag: string;
  private readonly compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(
    json: string,
    private readonly contentType = 'application/json; charset=utf-8',
  ) {
    this.body = Buffer.from(json);
    this.tag = `"${sha256(this.body).slice(0, 32)}"`;
  }

  async send({ method, headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const vary = reply.getHeader('vary');
    // The tag is weak, because it stands for all encodings of the body.
    void reply.headers({
      etag: `W/${this.tag}`,
      'cache-control': 'no-cache',
      vary: vary ? `${String(vary)}, Accept, Accept-Encoding` : 'Accept, Accept-Encoding',
    });
    const held = headers['if-none-match'];
    if (method !== 'POST' && (held === '*' || held?.includes(this.tag))) return reply.code(304).send();

    void reply.header('content-type', this.contentType);
    const encoding = preferredEncoding(headers['accept-encoding']);
    if (!encoding) return reply.send(this.body);
    const body = await (this.compressed[encoding] ??= COMPRESSORS[encoding](this.body));
    return reply.header('content-encoding', encoding).send(body);
  }
}
