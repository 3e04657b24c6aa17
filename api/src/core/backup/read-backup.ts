import { createHash } from 'node:crypto';
import * as z from 'zod';
import { StartupError } from '../errors';
import { FORMAT_VERSION, Header, lastLine, type SavedTable } from './format';
import { damaged, readLines } from './lines';

const BATCH_BYTES = 2 ** 20;

/** `rows` is a JSON array of rows. They are not known to be sound until the whole file has been read. */
export type TakeRows = (table: SavedTable, rows: string) => Promise<void>;

function parseHeader(path: string, line: Buffer): Header {
  let parsed: unknown;
  try {
    parsed = JSON.parse(line.toString());
  } catch {
    throw damaged(path, 'its first line cannot be read');
  }
  const version = z.object({ version: z.number() }).safeParse(parsed).data?.version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new StartupError(
      `The backup ${path} was made by a newer version of Castellan (format ${version}); restore it with that version or a later one.`,
    );
  }
  const header = Header.safeParse(parsed).data;
  if (!header) throw damaged(path, 'its first line does not describe a backup');
  return header;
}

/** Reads the whole file, and throws unless it is complete and unaltered. */
export async function readBackup(path: string, take?: TakeRows): Promise<Header> {
  const lines = readLines(path);
  const hash = createHash('sha256');
  async function nextLine(): Promise<Buffer> {
    const { value } = await lines.next();
    if (!value) throw damaged(path, 'it ends too early');
    hash.update(value);
    return value;
  }

  try {
    const header = parseHeader(path, await nextLine());
    for (const table of header.tables) {
      for (let left = table.rows; left > 0;) {
        const batch = [];
        for (let bytes = 0; left > 0 && bytes < BATCH_BYTES; left--) {
          const line = await nextLine();
          bytes += line.length;
          if (take) batch.push(line.toString());
        }
        await take?.(table, `[${batch.join(',')}]`);
      }
    }
    const expected = lastLine(hash.copy().digest('hex'));
    if ((await nextLine()).toString() !== expected) throw damaged(path, 'its checksum does not match its contents');
    if (!(await lines.next()).done) throw damaged(path, 'something follows its end');
    return header;
  } finally {
    await lines.return(undefined);
  }
}

/** Looks at the opening only. */
export async function looksLikeBackup(path: string): Promise<boolean> {
  const lines = readLines(path);
  try {
    return !(await lines.next()).done;
  } catch {
    return false;
  } finally {
    await lines.return(undefined);
  }
}
