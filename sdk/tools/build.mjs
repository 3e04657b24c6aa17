// Fills dist/ for `npm pack`.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle, folder } from './bundle.mjs';

rmSync(join(folder, 'dist'), { recursive: true, force: true });
await bundle({ format: 'esm', outfile: 'dist/index.js' });
await bundle({ format: 'cjs', outfile: 'dist/index.cjs' });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const types = join(folder, 'dist/types');
const flags = ['--noEmit', 'false', '--emitDeclarationOnly', '--outDir', types];
execFileSync(process.execPath, [tsc, ...flags], { cwd: folder, stdio: ['ignore', 2, 2] });
// No declaration refers to common/, which is in the bundles.
cpSync(join(types, 'sdk/src'), join(folder, 'dist'), { recursive: true });
rmSync(types, { recursive: true });
