// Runs each behaviour once. With `--long`, runs what is worth repeating: the second database, Node 24 and 20 kill
// rounds. Other arguments go to vitest, which then runs alone: `npm test -- --project embedded releases`.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { install } from './lib/install.mjs';
import { runJobs } from './lib/jobs.mjs';
import { findChromium, findPostgres, findRedis } from './lib/programs.mjs';
import { fail, inProject, say } from './lib/project.mjs';
import { node, toolPath } from './lib/run.mjs';
import { ensure, everything } from './lib/steps.mjs';

const args = process.argv.slice(2);
const skipped = [];
const postgres = need(
  findPostgres(),
  'the API tests on a PostgreSQL server (install PostgreSQL 15 or later, or set POSTGRES_BIN)',
);
need(findRedis(), 'the test of the world on two servers (install redis-server)');
const VITEST = { args: [toolPath('vitest'), 'run'], env: { NODE_ENV: 'test' } };
/** Each must load and warm up the server, and more than one a processor only take time from each other. */
const WORKERS = Math.min(availableParallelism(), 8);

await ensure(everything);
const failed = [];
if (args.length === 0) failed.push(...(await runJobs(everyBehaviour().filter(Boolean), 1)));
else if (args[0] === '--long') failed.push(...(await runJobs(longSuite().filter(Boolean), 2)));
else if (!node([...VITEST.args, ...args], VITEST)) failed.push('API and unit tests');

for (const what of skipped) say(`Skipped ${what}.`);
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);

function everyBehaviour() {
  return [
    postgres && vitest('postgres', ['--project=postgres']),
    vitest('embedded', ['--project=embedded', ...(postgres ? ['.embedded.test', 'sdk/'] : [])]),
    vitest('unit', ['--project=unit']),
    browserSuite(),
  ];
}

/** Two suites run at once, each on half of the processors. */
function longSuite() {
  const workers = Math.ceil(WORKERS / 2);
  const env = { KILL_ROUNDS: process.env.KILL_ROUNDS ?? '20' };
  const onNode24 = node24();
  return [
    ...['1/2', '2/2'].map((shard) => ({
      ...vitest(`embedded ${shard}`, ['--project=embedded', `--shard=${shard}`], env, workers),
      node: onNode24,
    })),
    postgres && vitest('postgres kills', ['--project=postgres', 'faults/kill.test'], env, workers),
  ];
}

/** Passes on what was found. What was not is skipped with a word, except in CI. */
function need(found, what) {
  if (found) return found;
  if (!['', 'false', '0'].includes(process.env.CI ?? '')) fail(`CI may skip nothing, but cannot run ${what}.`);
  skipped.push(what);
}

function vitest(name, filters, env, workers = WORKERS) {
  return { name, args: [...VITEST.args, `--maxWorkers=${workers}`, ...filters], env: { ...VITEST.env, ...env } };
}

function node24() {
  const path = need(process.env.NODE_24_BIN, 'the tests on Node 24 (set NODE_24_BIN to its program)');
  if (!path) return undefined;
  const version = existsSync(path) && execFileSync(path, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
  if (!version || !version.startsWith('24.'))
    fail(`NODE_24_BIN must name the program of Node 24, which ${path} is not.`);
  say(`The embedded tests run on Node ${version}, and the others on Node ${process.versions.node}.`);
  return path;
}

function browserSuite() {
  const chromium = need(findChromium(), 'the browser tests (install Chromium or Chrome, or set CHROMIUM_PATH)');
  if (!chromium) return undefined;
  const cwd = inProject('e2e');
  install({ folder: cwd });
  const playwright = inProject('e2e/node_modules/@playwright/test/cli.js');
  return { name: 'browser', args: [playwright, 'test'], cwd, env: { CHROMIUM_PATH: chromium } };
}
