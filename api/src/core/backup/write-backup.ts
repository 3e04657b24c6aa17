import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { OwnSession } from '../database/database';
import type { Session } from '../database/migrate';
import { syncPath } from '../files';
import { quote, select } from './catalogue';
import { countRows, FORMAT, FORMAT_VERSION, lastLine, type Header } from './format';
import { newPartialPath, removeAbandoned } from './partial-files';
import { readBackup } from './read-backup';
import { withSnapshot, type Snapshot } from './snapshot';
import { slicesOf } from './sources';

export interface BackupOptions {
  now: Date;
  /** In rows. */
  onProgress?: (done: number, total: number) => Promise<void>;
  signal?: AbortSignal;
}

export interface WrittenBackup {
  rows: number;
  bytes: number;
}

function headerOf({ migrations, sequences, sources }: Snapshot, now: Date): Header {
  const tables = sources.map(({ name, columns, rows }) => ({ name, columns, rows }));
  return { format: FORMAT, version: FORMAT_VERSION, createdAt: now.toISOString(), migrations, sequences, tables };
}

/** Values go from PostgreSQL's own text to the file and back, so that no number passes through JavaScript. */
async function* linesOf(session: Session, snapshot: Snapshot, { now, onProgress }: BackupOptions) {
  const header = headerOf(snapshot, now);
  yield `${JSON.stringify(header)}\n`;
  let done = 0;
  for (const source of snapshot.sources.filter(({ rows }) => rows > 0)) {
    const line = `array_to_json(ARRAY[${source.columns.map((name) => `${quote(name)}::text`).join(', ')}])::text`;
    for await (const slice of slicesOf(session, source)) {
      const sql = `SELECT count(*)::int AS rows, string_agg(${line}, chr(10)) AS lines FROM ${slice}`;
      const [batch] = await select<{ rows: number; lines: string }>(session, sql);
      if (!batch?.rows) continue;
      yield `${batch.lines}\n`;
      done += batch.rows;
      await onProgress?.(done, countRows(header));
    }
  }
}

async function* withChecksum(texts: AsyncIterable<string>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const text of texts) {
    const bytes = Buffer.from(text);
    hash.update(bytes);
    yield bytes;
  }
  yield Buffer.from(lastLine(hash.digest('hex')));
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function writeBackup(session: OwnSession, path: string, options: BackupOptions): Promise<WrittenBackup> {
  const partial = newPartialPath(path);
  const file = await open(partial, 'wx', 0o600);
  async function store(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) await file.appendFile(chunk);
  }
  const removePartial = () => rmSync(partial, { force: true });
  process.once('exit', removePartial);
  try {
    // By the clock of the folder's own file system, which may be another machine's.
    const began = (await file.stat()).mtime;
    await withSnapshot(session, (snapshot) => {
      const content = withChecksum(linesOf(session, snapshot, options));
      return pipeline(content, createGzip({ chunkSize: 2 ** 18 }), store, { signal: options.signal });
    });
    await file.sync();
    const { size } = await file.stat();
    await file.close();
    const header = await readBackup(partial);
    await rename(partial, path);
    syncPath(dirname(path));
    await removeAbandoned(path, began);
    return { rows: countRows(header), bytes: size };
  } finally {
    process.off('exit', removePartial);
    await file.close();
    await rm(partial, { force: true });
  }
}
