import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import type { Database } from '../../src/core/database';
import { prepareReset } from './pglite-reset';

interface Instance {
  pglite: PGlite;
  reset(): Promise<boolean>;
}

export interface LentPGlite {
  /** A new client each time, over the same rows. */
  open(log: Logger): Database;
  giveBack(): Promise<void>;
}

const idle: Instance[] = [];

/** A migrated database in memory. Starting one costs ten times as much as resetting it, so a worker reuses them. */
export async function lendPGlite(): Promise<LentPGlite> {
  const { databaseOver } = await import('../../src/core/database/embedded');
  const instance = idle.pop() ?? (await start());
  let returning: Promise<void> | undefined;

  async function takeBack() {
    if (await instance.reset()) idle.push(instance);
    else await instance.pglite.close();
  }

  return {
    open(log) {
      let isClosed = false;
      // Work that outlives its server must fail, as it would on a closed database, and not reach the next test's.
      const pglite = new Proxy(instance.pglite, {
        get(target, name) {
          const member = Reflect.get(target, name);
          if (typeof member !== 'function') return member;
          return isClosed ? () => Promise.reject(new Error('PGlite is closed')) : member.bind(target);
        },
      });
      return databaseOver(pglite, log, async () => void (isClosed = true));
    },
    giveBack: () => (returning ??= takeBack()),
  };
}

async function start(): Promise<Instance> {
  const { PGlite } = await import('@electric-sql/pglite');
  const { PGLITE_OPTIONS } = await import('../../src/core/database/durable-pglite');
  const { embeddedTemplate } = await import('./embedded-template');
  const loadDataDir = new Blob([await readFile(join(await embeddedTemplate(), 'database.tar'))]);
  const pglite = await PGlite.create({ ...PGLITE_OPTIONS, loadDataDir });
  return { pglite, reset: await prepareReset(pglite) };
}
