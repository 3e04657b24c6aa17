// With arguments, runs only vitest and passes them on: `npm test -- --project embedded releases`.
import { install } from './lib/install.mjs';
import { findChromium, findPostgres } from './lib/programs.mjs';
import { fail, inProject, say } from './lib/project.mjs';
import { node, npm, toolPath } from './lib/run.mjs';
import { ensure, everything } from './lib/steps.mjs';

const vitestArgs = process.argv.slice(2);
const withBrowser = vitestArgs.length === 0;
const chromium = findChromium();

const skipped = [
  !findPostgres() && 'the API tests on a PostgreSQL server (install PostgreSQL 15 or later, or set POSTGRES_BIN)',
  withBrowser && !chromium && 'the browser tests (install Chromium or Chrome, or set CHROMIUM_PATH)',
].filter(Boolean);
if (skipped.length > 0 && !['', 'false', '0'].includes(process.env.CI ?? '')) {
  fail(`CI may skip nothing, but this machine cannot run ${skipped.join(' or ')}.`);
}

await ensure(everything);
const failed = [];
if (!node([toolPath('vitest'), 'run', ...vitestArgs], { env: { NODE_ENV: 'test' } })) failed.push('API and unit tests');
if (withBrowser && chromium) {
  install({ folder: inProject('e2e') });
  if (!npm(['test'], { cwd: inProject('e2e'), env: { CHROMIUM_PATH: chromium } })) failed.push('browser tests');
}

for (const what of skipped) say(`Skipped ${what}.`);
if (failed.length > 0) fail(`Failed: ${failed.join('; ')}.`);
