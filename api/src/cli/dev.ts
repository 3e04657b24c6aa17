import { inspect } from 'node:util';
import { Refusal, StartupError } from '../core/errors';
import type { RunTask } from '../core/tasks';
import { DevServer } from '../project/dev-server';
import { shownPath } from '../project/project-files';
import { readableLog } from '../project/readable-log';
import { Watcher } from '../project/watch-files';
import { openLocalChannel } from './local-channel';
import { print } from './remote';
import { readSettings } from './settings';
import { greeting } from './start';
import { listenForStop } from './stop-signal';

const explain = (error: unknown) =>
  error instanceof StartupError || error instanceof Refusal ? error.message : inspect(error);

async function reloadOnSave(server: DevServer, watcher: Watcher, stop: AbortSignal): Promise<void> {
  const changed = new Set<string>();
  let isGreeted = false;
  while (!stop.aborted) {
    const failure = await server.load([...changed]).then(() => undefined, explain);
    if (server.app && !isGreeted) process.stdout.write(await greeting(server.app));
    isGreeted ||= !!server.app;
    if (failure) {
      print(failure, `Correct it and save. Until then ${server.app ? 'the last version' : 'nothing'} is served.`);
    } else {
      print(changed.size > 0 ? `Reloaded ${[...changed].map(shownPath).join(', ')}` : 'Waiting for a save.');
      changed.clear();
    }
    for (const path of await watcher.nextSave(stop)) changed.add(path);
  }
}

export async function dev({ out }: { out: string }): Promise<void> {
  const untilStopped = listenForStop();
  const config = await readSettings();
  const { contentDir, rulesDir, dataDir } = config;
  if (!contentDir && !rulesDir)
    throw new StartupError('Neither CONTENT_DIR nor RULES_DIR is set. "castellan init" makes a project with both.');

  const log = readableLog(config);
  const watcher = new Watcher([contentDir, rulesDir]);
  const server = await DevServer.open({ config, log, typesFolder: out, watcher, print });
  const stopping = new AbortController();
  let closeChannel: (() => Promise<void>) | undefined;
  try {
    const runTask: RunTask = (name, input) =>
      server.app?.runTask(name, input) ?? Promise.reject(new StartupError('"castellan dev" is not serving just now.'));
    if (!config.databaseUrl) closeChannel = await openLocalChannel(dataDir, runTask, log);
    void untilStopped({ services: { config, log }, leave: () => stopping.abort() });
    await reloadOnSave(server, watcher, stopping.signal);
  } finally {
    await closeChannel?.();
    await server.close();
  }
}
