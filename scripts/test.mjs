// With arguments, runs only vitest and passes them on: `npm test -- --project embedded releases`.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { install } from './lib/install.mjs';
import { runJobs } from './lib/jobs.mjs';
import { findChromium, findPostgres } from './lib/programs.mjs';
import { fail, inProject, say } from './lib/project.mjs';
import { node, toolPath } from './lib/run.mjs';
import { ensure, everything } from './lib/steps.mjs';

const vitestArgs = process.argv.slice(2);
const isWholeSuite = vitestArgs.length === 0;
const chromium = findChromium();
const postgres = findPostgres();

const skipped = [
  !postgres && 'the API tests on a PostgreSQL server (install PostgreSQL 15 or later, or set POSTGRES_BIN)',
  isWholeSuite && !chromium && 'the browser tests (install Chromium or Chrome, or set CHROMIUM_PATH)',
].filter(Boolean);
if (skipped.length > 0 && !['', 'false', '0'].includes(process.env.CI ?? '')) {
  fail(`CI may skip nothing, but this machine cannot run ${skipped.join(' or ')}.`);
}

await ensure(everything);
const vitest = { args: [toolPath('vitest'), 'run'], env: { NODE_ENV: 'test' } };
const failed = [];
if (isWholeSuite) failed.push(...(await runJobs(suites(), 2)));
else if (!node([...vitest.args, ...vitestArgs], vitest)) failed.push('API and unit tests');

for (const what of skipped) say(`Skipped ${what}.`);
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);

function suites() {
  // Two suites run at once, each on half of the processors: every further worker must load and warm up the server.
  const workers = Math.min(Math.ceil(availableParallelism() / 2), 4);
  const projects = (name, filter) => ({
    ...vitest,
    name,
    args: [...vitest.args, `--maxWorkers=${workers}`, `--project=${filter}`],
  });
  return [
    { ...projects('embedded', 'embedded'), node: node24() },
    projects(postgres ? 'postgres, unit' : 'unit', '!embedded'),
    chromium && browserSuite(),
  ].filter(Boolean);
}

function node24() {
  const path = process.env.NODE_24_BIN;
  if (!path) {
    say(`NODE_24_BIN is not set, so every test runs on Node ${process.versions.node}.`);
    return process.execPath;
  }
  const version = existsSync(path) && execFileSync(path, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
  if (!version || !version.startsWith('24.'))
    fail(`NODE_24_BIN must name the program of Node 24, which ${path} is not.`);
  say(`The embedded tests run on Node ${version}, and the others on Node ${process.versions.node}.`);
  return path;
}

function browserSuite() {
  const cwd = inProject('e2e');
  install({ folder: cwd });
  const playwright = inProject('e2e/node_modules/@playwright/test/cli.js');
  return { name: 'browser', args: [playwright, 'test'], cwd, env: { CHROMIUM_PATH: chromium } };
}
