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
  /** The same behind the header of gzip, for when it comes first. */
  opening: Buffer;
}

/** RFC 1952, with no name and no time. */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);
/** Each chunk costs every request, so a body keeps its own copy of a last piece that is this short. */
const COPIED_BYTES = 2048;

export async function pieceOf(text: string): Promise<Piece> {
  const { bytes, tag } = await encodeAndTag(text);
  const deflated = await promisify(deflateRaw)(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
  const opening = Buffer.concat([GZIP_HEADER, deflated]);
  return { bytes, tag, opening, deflated: opening.subarray(GZIP_HEADER.length) };
}

/** Shares its pieces, and compresses only its short `ending`. Brotli cannot be joined like this. */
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
  const gzipped = pieces.map((piece, at) => (at === 0 ? piece.opening : piece.deflated));
  const copied = gzipped.slice(-1).some((last) => last.length <= COPIED_BYTES) ? gzipped.splice(-1) : [];
  gzipped.push(Buffer.concat([...copied, deflateRawSync(end), trailer]));
  return {
    ...{ length, tag: sha256(pieces.map(({ tag }) => tag).join() + ending).slice(0, 32), encodings: ['gzip'] },
    chunksIn: (encoding) => (encoding ? gzipped : plain),
  };
}
