import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { hasCode } from '../database/failures';
import { StartupError } from '../errors';
import { explainFileFailure } from '../files';
import { FORMAT } from './format';

const OPENING = Buffer.from(`{"format":"${FORMAT}",`);
const LINE_FEED = 10;
/** Far above the largest row, and low enough that a file without line ends cannot exhaust the memory. */
const MAX_LINE_BYTES = 2 ** 28;

export const damaged = (path: string, reason: string) => new StartupError(`The backup ${path} is damaged: ${reason}.`);

export class NotABackup extends StartupError {
  constructor(path: string) {
    super(`${path} is not a Castellan backup. A backup is the file that "castellan backup" writes, not unpacked.`);
  }
}

async function* unpack(path: string): AsyncGenerator<Buffer> {
  let opening = Buffer.alloc(0);
  try {
    if ((await stat(path)).size === 0) throw new StartupError(`${path} is empty, so it is not a backup.`);
    const chunks: AsyncIterable<Buffer> = pipeline(createReadStream(path), createGunzip(), () => undefined);
    for await (const chunk of chunks) {
      if (opening.length < OPENING.length) opening = Buffer.concat([opening, chunk]).subarray(0, OPENING.length);
      if (!opening.equals(OPENING.subarray(0, opening.length))) throw new NotABackup(path);
      yield chunk;
    }
  } catch (error) {
    if (!hasCode(error, /^Z_/)) throw explainFileFailure(error, path, 'read');
    if (hasCode(error, /^Z_BUF_ERROR$/)) throw damaged(path, 'it ends too early');
    const isGzip = opening.length > 0 || !(error instanceof Error && error.message === 'incorrect header check');
    throw isGzip ? damaged(path, 'its compressed data does not check out') : new NotABackup(path);
  }
}

/** The lines of a backup, each with its line feed. */
export async function* readLines(path: string): AsyncGenerator<Buffer, undefined> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of unpack(path)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start) + 1) > 0; start = end) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      [pieces, length] = [[], 0];
    }
    pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > MAX_LINE_BYTES) throw damaged(path, 'a line of it never ends');
  }
  if (length > 0) throw damaged(path, 'it ends in the middle of a line');
  return undefined;
}
