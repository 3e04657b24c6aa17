import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fail, inProject, root } from './project.mjs';

/** For set-up work, whose output must stay off stdout. */
export const TO_STDERR = ['ignore', 2, 2];

/** The Node arguments that run a package's command. Going around node_modules/.bin needs no shell on Windows. */
export function toolPath(packageName, command = packageName) {
  const { bin } = JSON.parse(readFileSync(inProject('node_modules', packageName, 'package.json'), 'utf8'));
  return inProject('node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}

/** Runs Node and tells whether it succeeded. */
export function node(args, options) {
  return run(process.execPath, args, options);
}

export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return node([script, ...args], options);
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

function run(command, args, { env, ...options } = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env }, ...options });
  if (result.error) fail(`Could not run ${command}: ${result.error.message}`);
  return result.status === 0;
}
