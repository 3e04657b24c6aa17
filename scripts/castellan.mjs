// The `castellan` command of a checkout: `npm start` and `npm run cli` both come here.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadProjectEnv } from './lib/env-file.mjs';
import { inProject, root } from './lib/project.mjs';
import { ensure, everything, prismaClient, served, server } from './lib/steps.mjs';

const STEPS = new Map(Object.entries({ start: served, dev: served, init: everything }));
const FOLDER_SETTINGS = ['DATA_DIR', 'CONTENT_DIR', 'RULES_DIR'];

await ensure(STEPS.get(process.argv[2]) ?? [prismaClient, server], { dev: false });
await enterCallersFolder();

// In this process, so that signals and the exit status need no forwarding.
process.argv[1] = inProject(server.output);
await import(pathToFileURL(process.argv[1]).href);

/**
 * npm runs scripts from the project's root. Paths that the caller typed resolve from the caller's own folder, while
 * the checkout's .env and default data folder keep naming the same installation from anywhere.
 */
async function enterCallersFolder() {
  const caller = process.env.INIT_CWD;
  if (!caller || resolve(caller) === resolve(root)) return;

  const notTyped = FOLDER_SETTINGS.filter((name) => !process.env[name]);
  await loadProjectEnv();
  process.env.DATA_DIR ||= 'data';
  for (const name of notTyped) if (process.env[name]) process.env[name] = resolve(root, process.env[name]);
  process.chdir(caller);
}
