// npm runs this after an install, and before it packs the project or installs it from a git URL.
import { existsSync } from 'node:fs';
import { inProject, say } from './lib/project.mjs';
import { everything, make } from './lib/steps.mjs';

if (existsSync(inProject('node_modules/vite'))) await make(everything);
else say('Not building, because the development packages are not installed.');
