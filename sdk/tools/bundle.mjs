import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export const folder = fileURLToPath(new URL('..', import.meta.url));

const MAX_GZIPPED_BYTES = 15_000;

export function bundle(options) {
  return build({ absWorkingDir: folder, entryPoints: ['src/index.ts'], bundle: true, target: 'es2017', ...options });
}

/** Measures the whole library as a game ships it: minified and gzipped. */
export async function isSmallEnough() {
  const { outputFiles } = await bundle({ format: 'esm', minify: true, write: false });
  const bytes = gzipSync(outputFiles[0].contents).length;
  console.error(`The SDK is ${bytes} bytes gzipped, and may be ${MAX_GZIPPED_BYTES}.`);
  return bytes <= MAX_GZIPPED_BYTES;
}

/** Says whether it worked; esbuild prints why not. */
export function buildExample(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  return bundle({
    entryPoints: ['example/main.tsx', 'example/style.css', 'example/world.css', 'example/index.html'],
    splitting: true,
    chunkNames: 'chunks/[hash]',
    loader: { '.html': 'copy' },
    format: 'esm',
    target: 'es2022',
    minify: true,
    outdir,
  }).then(
    () => true,
    () => false,
  );
}
