// npm runs this after an install, and before it packs the project or installs it from a git URL.
import { existsSync } from 'node:fs';
import { requireSupportedNode } from './lib/install.mjs';
import { inProject, say } from './lib/project.mjs';
import { ensure, everything, make } from './lib/steps.mjs';

requireSupportedNode();
if (['pack', 'publish'].includes(process.env.npm_command)) {
  // The install that a fresh clone needs would inherit this from `npm pack --dry-run`.
  delete process.env.npm_config_dry_run;
  await ensure(everything, { dev: false });
} else if (existsSync(inProject('node_modules/vite'))) await make(everything);
else say('Not building, because the development packages are not installed.');
