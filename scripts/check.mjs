// Runs every static check, or those named: `npm run check -- lint types`. A failure does not stop the rest.
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { runJobs } from './lib/jobs.mjs';
import { SHORT_LIVED } from './lib/node-flags.mjs';
import { fail, inProject, say } from './lib/project.mjs';
import { node, toolPath } from './lib/run.mjs';
import { ensure, prismaClient } from './lib/steps.mjs';

/** The slowest comes first, so that the others run beside it. */
const checks = {
  lint: () => tool([toolPath('eslint'), '--max-warnings', '0', '.']),
  format: () => tool([toolPath('prettier'), '--check', '--log-level', 'warn', '.']),
  types: () =>
    ['api', 'admin', 'sdk', 'sdk/example']
      .map((folder) => tool([toolPath('typescript-native', 'tsc'), '-p', folder]))
      .every(Boolean),
  imports: () => tool([toolPath('dependency-cruiser', 'depcruise'), 'api/src', 'admin/src', 'sdk/src', 'sdk/example']),
  sdl: sdlIsCurrent,
  codegen: () => tool([toolPath('@graphql-codegen/cli', 'graphql-codegen'), '--config', 'codegen.yml', '--check']),
  migrations: migrationsAreCurrent,
  compatibility: nothingReleasedIsBroken,
  lockfiles: lockFilesNameNoMirror,
  size: async () => (await import('../sdk/tools/bundle.mjs')).isSmallEnough(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
const unknown = names.find((name) => !Object.hasOwn(checks, name));
if (unknown) fail(`There is no check named ${unknown}. Choose from ${Object.keys(checks).join(', ')}.`);

await ensure([prismaClient]);
const job = (name) => ({ name, args: [...SHORT_LIVED, inProject('scripts/check.mjs'), name] });
const failed = [];
if (names.length > 1) failed.push(...(await runJobs(names.map(job), availableParallelism())));
else if (!(await checks[names[0]]())) failed.push(names[0]);
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);

function tool(args) {
  return node([...SHORT_LIVED, ...args]);
}

async function sdlIsCurrent() {
  const { schemaFiles } = await import('./lib/schemas.mjs');
  const stale = [...(await schemaFiles())].filter(([path, sdl]) => !existsSync(inProject(path)) || read(path) !== sdl);
  for (const [path] of stale) say(`${path} is out of date. Run npm run generate.`);
  return stale.length === 0;
}

async function migrationsAreCurrent() {
  const { pendingMigration } = await import('./lib/pending-migration.mjs');
  const sql = await pendingMigration();
  if (sql) say(`${sql}\nprisma/models has changes that no migration makes. Run npm run migration:new -- <name>.`);
  return !sql;
}

async function nothingReleasedIsBroken() {
  const { findBreaks, readBaseline } = await import('./compatibility/baseline.mjs');
  const { BASELINE_FOLDER, currentBaseline } = await import('./compatibility/current.mjs');
  const released = readBaseline(BASELINE_FOLDER);
  const breaks = findBreaks(released, await currentBaseline());
  if (breaks.length > 0) say(`${breaks.join('\n')}\nThese changes would break users of version ${released.version}.`);
  return breaks.length === 0;
}

/** A lock file that names someone's mirror installs nowhere else. */
function lockFilesNameNoMirror() {
  const mirror = /"resolved": "(?!https:\/\/registry\.npmjs\.org\/)/;
  const tied = ['package-lock.json', 'e2e/package-lock.json'].filter((path) => mirror.test(read(path)));
  for (const path of tied) say(`${path} names a private registry. Remove its "resolved" lines.`);
  return tied.length === 0;
}

function read(path) {
  return readFileSync(inProject(path), 'utf8');
}
