// Fills dist/ for `npm pack`.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle, folder } from './bundle.mjs';

rmSync(join(folder, 'dist'), { recursive: true, force: true });
await bundle({ format: 'esm', outfile: 'dist/index.js' });
await bundle({ format: 'cjs', outfile: 'dist/index.cjs' });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const flags = ['--noEmit', 'false', '--emitDeclarationOnly', '--outDir', 'dist'];
execFileSync(process.execPath, [tsc, ...flags], { cwd: folder, stdio: ['ignore', 2, 2] });
