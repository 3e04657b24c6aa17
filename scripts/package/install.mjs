import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../lib/project.mjs';

/** What `npm run` or a git hook sets would point the nested commands back at the checkout. */
const INHERITED = /^(npm_(?!config_(registry|cache|userconfig)$)|GIT_(DIR|INDEX_FILE|WORK_TREE)$|INIT_CWD$|NODE_PATH$)/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  // An npm that knows no `allowScripts` would let Prisma download an engine that the build never runs.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
};

/** Returns what the command printed, and throws with its errors if it fails. */
export function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Like `run`, for a line as a person would type it. */
export function runShell(cwd, line, settings) {
  return execSync(line, { cwd, env: { ...env, ...settings }, encoding: 'utf8', stdio: 'pipe' });
}

export function pack(folder, scratch) {
  run(folder, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** The git URL of a new repository with the checkout's files, so that neither its history nor its HEAD matters. */
export function commitWorkingTree(scratch) {
  const repository = join(scratch, 'castellan.git');
  const settings = ['user.name=Castellan', 'user.email=check@localhost', 'commit.gpgsign=false'];
  const git = [...settings.flatMap((setting) => ['-c', setting]), '--git-dir', repository, '--work-tree', root];
  run(scratch, 'git', 'init', '--bare', repository);
  run(root, 'git', ...git, 'add', '--all');
  run(root, 'git', ...git, 'commit', '--no-verify', '--quiet', '--message', 'The working tree');
  return `git+${pathToFileURL(repository)}`;
}

/** Installs into a new, empty folder, and returns it. */
export function installInto(scratch, source) {
  const folder = join(scratch, 'my game');
  mkdirSync(folder);
  // A tarball must work where install scripts are off. An install from git needs `prepare`.
  const scripts = source.startsWith('git+') ? [] : ['--ignore-scripts'];
  run(folder, 'npm', 'install', '--prefix', folder, ...scripts, source);
  return folder;
}
