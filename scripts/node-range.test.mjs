import { spawnSync } from 'node:child_process';
import semver from 'semver';
import { expect, test } from 'vitest';
import { inProject, manifest } from './lib/project.mjs';

const range = manifest().engines.node;

test.each(['prisma', '@prisma/client', 'vite'])('%s runs on every Node that Castellan names', (name) => {
  expect(semver.subset(range, manifest(inProject('node_modules', name)).engines.node)).toBe(true);
});

test.each([
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
  ['26.1.0', true],
])('on Node %s, the scripts go on: %s', (version, goesOn) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    (await import('./scripts/lib/install.mjs')).requireSupportedNode();`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: inProject() });
  const refusal = `Castellan needs Node 20.19+, 22.12+ or 24 and later, and this is Node ${version}.\n`;
  expect([status, String(stderr)]).toEqual(goesOn ? [0, ''] : [1, refusal]);
  expect(semver.satisfies(version, range)).toBe(goesOn);
});
