import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, say } from './project.mjs';
import { npm, TO_STDERR } from './run.mjs';

/** The range of `engines`, which is Prisma's. It is spelled out, since this runs before any package is installed. */
export function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Castellan needs Node 20.19+, 22.12+ or 24 and later, and this is Node ${process.versions.node}.`);
}

/** Brings a folder's node_modules in line with its lock file, and leaves alone one that already is. */
export function install({ folder = root, dev = true } = {}) {
  requireSupportedNode();
  if (isInstalled(folder, { dev })) return;

  say('Installing packages…');
  const command = existsSync(recordPath(folder)) ? ['install', '--no-save'] : ['ci'];
  // NODE_ENV=production would otherwise leave out the tools that the build needs.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!npm([...command, ...flags], { cwd: folder, stdio: TO_STDERR })) fail('Installing the packages failed.');
}

export function isInstalled(folder, { dev }) {
  if (!existsSync(recordPath(folder))) return false;
  const installed = packagesOf(recordPath(folder));
  return Object.entries(packagesOf(join(folder, 'package-lock.json'))).every(([path, wanted]) => {
    if (path === '') return true;
    if (installed[path]) return installed[path].version === wanted.version && existsSync(join(folder, path));
    return wanted.optional || (wanted.dev || wanted.devOptional ? !dev : false);
  });
}

/** npm writes this file last, so an interrupted first install has none. */
function recordPath(folder) {
  return join(folder, 'node_modules', '.package-lock.json');
}

function packagesOf(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}
