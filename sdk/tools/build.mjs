// Fills dist/ for `npm pack`, or the folder that is named.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle, folder } from './bundle.mjs';

const dist = process.argv[2] ?? join(folder, 'dist');
rmSync(dist, { recursive: true, force: true });
await bundle({ format: 'esm', outfile: join(dist, 'index.js') });
await bundle({ format: 'cjs', outfile: join(dist, 'index.cjs') });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const types = join(dist, 'types');
const flags = ['--noEmit', 'false', '--emitDeclarationOnly', '--outDir', types];
execFileSync(process.execPath, [tsc, ...flags], { cwd: folder, stdio: ['ignore', 2, 2] });
// No declaration refers to common/, which is in the bundles.
cpSync(join(types, 'sdk/src'), dist, { recursive: true });
rmSync(types, { recursive: true });
