import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { pino } from 'pino';
import { hashOf } from '../../../scripts/lib/hash.mjs';
import { inProject } from '../../../scripts/lib/project.mjs';
import { openDatabase } from '../../src/core/database';

let template: Promise<string> | undefined;

/** A data folder with a migrated embedded database, kept between runs because making one takes seconds. */
export function embeddedTemplate(): Promise<string> {
  return (template ??= findOrBuild());
}

async function findOrBuild(): Promise<string> {
  const hash = hashOf(['prisma/migrations', 'node_modules/@electric-sql/pglite/package.json']);
  const folder = inProject('.cache/templates', hash.slice(0, 16));
  if (existsSync(folder)) return folder;

  await mkdir(inProject('.cache/templates'), { recursive: true });
  const dataDir = await mkdtemp(`${folder}-`);
  try {
    const database = await openDatabase({ dataDir, poolSize: 1 }, pino({ level: 'silent' }));
    await database.close();
    await rename(dataDir, folder);
  } catch (error) {
    await rm(dataDir, { recursive: true, force: true });
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
