import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { SECOND, systemClock } from '../core/clock';
import type { Config } from '../core/config';
import { openDatabase } from '../core/database';
import { FolderInUse } from '../core/errors';
import type { Json } from '../core/json';
import { callLocalChannel } from './local-channel';
import { readSettings } from './settings';

/** How long a server that holds the data folder may take to finish starting or stopping. */
const PATIENCE = 30 * SECOND;

/** Standard output is the command's own. */
export const commandLog = () => pino({ level: 'warn', base: undefined }, process.stderr);

async function runHere(config: Config, name: string, input: Json): Promise<Json> {
  const log = commandLog();
  const db = await openDatabase({ ...config, mustExist: true }, log);
  try {
    const [{ createApp }, { buildBlueprint }] = await Promise.all([import('../app'), import('../blueprint')]);
    const app = await createApp({
      config,
      db,
      clock: systemClock,
      log,
      blueprint: buildBlueprint(config),
      tasksOnly: true,
    });
    return await app.runTask(name, input).finally(() => app.close());
  } finally {
    await db.close();
  }
}

/**
 * Runs a feature's task in this process or, while a server holds the embedded database, in that server. The folder's
 * lock decides which, so a channel file that a crash left behind is ignored.
 */
export async function runTask(name: string, input: Json): Promise<Json> {
  const config = await readSettings();
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await runHere(config, name, input);
    } catch (error) {
      if (!(error instanceof FolderInUse) || Date.now() > deadline) throw error;
    }
    const answer = await callLocalChannel(config.dataDir, name, input);
    if (answer) return answer.result;
    await sleep(SECOND / 4);
  }
}
