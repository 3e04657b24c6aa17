import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { manifest } from '../lib/project.mjs';

const SHIPPED = /^(dist\/|prisma\/|api\/(schema|assets)\/|(package\.json|README\.md|LICENSE|\.env\.example)$)/;
const NEVER = /\.(map|backup)$|^(?!api\/assets\/starter\/).*(?<!\.d)\.tsx?$|(^|\/)\.env$/;

/** The package holds only what it should, and all that npm chose to go with it runs on the oldest supported Node. */
export function checkContents(folder) {
  const installed = join(folder, 'node_modules/castellan');
  const files = readdirSync(installed, { recursive: true }).filter(
    (path) => !path.startsWith('node_modules') && statSync(join(installed, path)).isFile(),
  );
  const strays = files.filter((path) => !SHIPPED.test(path) || NEVER.test(path));
  assert.deepEqual(strays, [], `These files should not be shipped: ${strays.join(', ')}`);

  const oldest = semver.minVersion(manifest().engines.node);
  const { packages } = JSON.parse(readFileSync(join(folder, 'node_modules/.package-lock.json'), 'utf8'));
  const tooNew = Object.entries(packages)
    .filter(([, { engines }]) => engines?.node && !semver.satisfies(oldest, engines.node))
    .map(([path, { version, engines }]) => `${path} ${version} needs Node ${engines.node}`);
  assert.deepEqual(tooNew, [], `Pin or bundle what does not run on Node ${oldest}: ${tooNew.join('; ')}`);
}
