import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';
import { sha256 } from '../core/crypto';
import { mapPaced } from '../core/pace';
import { encodeAndTag, type Body } from './ready-response';

/** Text that many bodies have in common. */
export interface Piece {
  bytes: Buffer;
  tag: string;
  /** It ends on a byte and in no final block, so that another may follow it. */
  deflated: Buffer;
}

export async function pieceOf(text: string): Promise<Piece> {
  const { bytes, tag } = await encodeAndTag(text);
  const deflated = await promisify(deflateRaw)(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
  // zlib answers with part of a larger buffer, which would be kept whole.
  return { bytes, tag, deflated: Buffer.from(deflated) };
}

/** RFC 1952, with no name and no time. */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

/** Holds no copy of its pieces, and compresses only its short `ending`. Brotli cannot be joined like this. */
export async function joinedBody(pieces: Piece[], ending: string): Promise<Body> {
  const end = Buffer.from(ending);
  const plain = [...pieces.map(({ bytes }) => bytes), end];
  let [checksum, length] = [0, 0];
  await mapPaced(plain, (bytes) => {
    checksum = crc32(bytes, checksum);
    length += bytes.length;
  });
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(length, 4);
  const gzipped = [
    GZIP_HEADER,
    ...pieces.map(({ deflated }) => deflated),
    Buffer.concat([deflateRawSync(end), trailer]),
  ];
  return {
    ...{ length, tag: sha256(pieces.map(({ tag }) => tag).join() + ending).slice(0, 32), encodings: ['gzip'] },
    chunksIn: (encoding) => (encoding ? gzipped : plain),
  };
}
