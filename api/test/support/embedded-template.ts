import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { templateFolder } from '../../../scripts/lib/template.mjs';
import { openDurablePGlite } from '../../src/core/database/durable-pglite';
import { migrate } from '../../src/core/database/migrate';

let template: Promise<string> | undefined;

/** A migrated embedded database, as `database/` and as `database.tar`. Kept between runs, since it takes seconds. */
export function embeddedTemplate(): Promise<string> {
  return (template ??= findOrBuild());
}

async function findOrBuild(): Promise<string> {
  const folder = templateFolder();
  if (existsSync(folder)) return folder;

  await mkdir(dirname(folder), { recursive: true });
  const dataDir = await mkdtemp(`${folder}-`);
  try {
    const pglite = await openDurablePGlite(join(dataDir, 'database'));
    await migrate({ script: pglite.exec.bind(pglite), query: pglite.query.bind(pglite) }, pino({ level: 'silent' }));
    await pglite.exec('CHECKPOINT');
    await writeFile(join(dataDir, 'database.tar'), Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
    await pglite.close();
    await rename(dataDir, folder);
  } catch (error) {
    await rm(dataDir, { recursive: true, force: true });
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
