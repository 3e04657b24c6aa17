import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import { createApp, type App } from '../app';
import { buildBlueprint } from '../blueprint';
import { systemClock } from '../core/clock';
import { openDatabase } from '../core/database';
import { createLogger } from '../core/log';
import { setupLink } from '../features/team/staff';
import { installDemo } from '../onboarding/demo';
import { installSampleGame } from '../onboarding/sample';
import { openLocalChannel } from './local-channel';
import { readSettings } from './settings';
import { listenForStop } from './stop-signal';

export async function greeting({ services }: App): Promise<string> {
  const link = await setupLink(services);
  const lines = [
    `Castellan is running at ${services.adminUrl()}/admin/`,
    `The game API is at ${services.publicUrl()}/graphql`,
  ];
  return `\n${[...lines, ...(link ? ['', `Create the owner with this one-time link: ${link}`] : [])].join('\n')}\n\n`;
}

async function addDemo({ services }: App): Promise<void> {
  const outcome = await installDemo(services);
  if (outcome === 'hasPlayers') services.log.warn('No demo players were added: this installation has real players.');
  if (outcome === 'hasContent') services.log.warn('No demo players were added: this installation has its own content.');
}

const keptTicks: object[] = [];

/**
 * If an idle process collects the last of `nextTick`'s records, V8 forgets their shape, and each call is six times
 * slower for good. That costs a request for content a seventh of its time.
 */
function keepTicksQuick(): void {
  process.nextTick(() => keptTicks.push(executionAsyncResource()));
}

export async function start({ demo, sample }: { demo?: boolean; sample?: boolean }): Promise<void> {
  const untilStopped = listenForStop();
  keepTicksQuick();
  const config = await readSettings();
  // Optimising Prisma's WebAssembly would take 90 MB for good, and Prisma keeps the plans that it makes. The embedded
  // database is WebAssembly too, and repays it.
  if (config.databaseUrl) setFlagsFromString('--liftoff-only');
  const blueprint = buildBlueprint(config);
  const log = createLogger(config);
  const db = await openDatabase(config, log);
  let app: App | undefined;
  let closeChannel: (() => Promise<void>) | undefined;
  try {
    app = await createApp({ config, db, clock: systemClock, log, blueprint });
    if (demo) await addDemo(app);
    if (demo || sample) await installSampleGame(app.services);
    await app.listen();
    app.services.housekeeping.start();
    if (db.kind === 'embedded') closeChannel = await openLocalChannel(config.dataDir, app.runTask, log);
    const stopped = untilStopped(app);
    process.stdout.write(await greeting(app));
    await stopped;
  } finally {
    await closeChannel?.();
    await app?.close();
    await db.close();
  }
}
