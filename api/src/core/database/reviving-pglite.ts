import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { closeHostFiles, openDurablePGlite, type OpenFiles } from './durable-pglite';

const RETRY_MS = 1000;
/** Two segments of the write-ahead log. */
const MEGABYTES_TO_RECOVER = 32;
/** The exit status with which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

/** The part of the WebAssembly module that PGlite's types leave out. */
interface Engine {
  _PostgresMainLoopOnce: () => void;
  FS: OpenFiles;
}

const hasCrashed = (thrown: unknown) => {
  const { name, status } = Object(thrown) as { name?: string; status?: number };
  return name === 'RuntimeError' || (name === 'ExitStatus' && status !== SQL_ERROR);
};

/** PGlite ignores a crash of its engine, and the next statement then spins for ever. This makes that one fail. */
function watchForCrash(pglite: PGlite, onCrash: () => void): void {
  const engine = pglite.Module as unknown as Engine;
  const step = engine._PostgresMainLoopOnce;
  const execute = pglite.execProtocolRawSync.bind(pglite);
  let isDown = false;
  engine._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (thrown) {
      isDown ||= hasCrashed(thrown);
      throw thrown;
    }
  };
  pglite.execProtocolRawSync = (message) => {
    if (!isDown) {
      const answer = execute(message);
      if (!(isDown as boolean)) return answer;
      closeHostFiles(engine.FS);
      onCrash();
    }
    throw Object.assign(new Error('The embedded database has stopped after a failed write.'), { code: '58030' });
  };
}

/** Throws the file system's own error unless there is room beside `folder` for the database to recover. */
export async function requireRoom(folder: string): Promise<void> {
  const path = `${folder}.probe`;
  // Random, since a file system that compresses would store zeros in no space.
  const megabytes = Array<Buffer>(MEGABYTES_TO_RECOVER).fill(randomBytes(2 ** 20));
  await writeFile(path, megabytes, { flush: true }).finally(() => rm(path, { force: true }));
}

/**
 * PostgreSQL stops when it cannot write its log, and counts on being started again. This stands for the database in
 * `folder` and does that, once the disk takes writes. Until then every statement fails as unavailable.
 */
export async function openRevivingPGlite(folder: string, log: Logger): Promise<PGlite> {
  let revival: Promise<void> | undefined;
  let isClosing = false;

  async function open(): Promise<PGlite> {
    const pglite = await openDurablePGlite(folder);
    watchForCrash(pglite, () => {
      log.error('The embedded database could not write to its disk, and has stopped. Check the free space');
      revival = revive();
    });
    return pglite;
  }

  async function revive(): Promise<void> {
    while (!isClosing) {
      try {
        await requireRoom(folder);
        current = await open();
        revival = undefined;
        log.warn('The embedded database has recovered');
        return;
      } catch (error) {
        log.debug({ err: error }, 'The embedded database cannot recover yet');
        await sleep(RETRY_MS);
      }
    }
  }

  async function close(): Promise<void> {
    isClosing = true;
    await revival;
    if (!revival) await current.close();
  }

  let current = await open();
  return new Proxy({} as PGlite, {
    get(_target, name) {
      const member: unknown = name === 'close' ? close : Reflect.get(current, name);
      return typeof member === 'function' ? (member.bind(current) as unknown) : member;
    },
  });
}
