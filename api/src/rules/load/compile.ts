import { readdirSync, realpathSync, statSync } from 'node:fs';
import type { SourceMapPayload } from 'node:module';
import { join, resolve } from 'node:path';
import type { BuildFailure, Plugin } from 'esbuild';
import { StartupError, summarise } from '../../core/errors';

export const PUBLIC_MODULE = 'castellan/rules';

/** A studio's files as one CommonJS script. Packages stay outside it. */
export interface Bundle {
  folder: string;
  code: string;
  /** Its sources are relative to the folder. */
  map: SourceMapPayload;
  /** All that went into it, also from outside the folder. */
  files: string[];
}

const IS_CODE = /\.m?[jt]s$/;
const IS_LEFT_OUT = /^\.|^node_modules$|\.(d|test|spec)\.m?[jt]s$/;

function sourcesIn(folder: string, within = '.'): string[] {
  const names = readdirSync(join(folder, within)).filter((name) => !IS_LEFT_OUT.test(name));
  return names.sort().flatMap((name) => {
    const path = `${within}/${name}`;
    if (statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory()) return sourcesIn(folder, path);
    return IS_CODE.test(name) ? path : [];
  });
}

/** Comes before the `paths` of a studio's tsconfig.json, which may lead to declarations or to another version. */
const serversOwnModule: Plugin = {
  name: PUBLIC_MODULE,
  setup: (build) => build.onResolve({ filter: /^castellan\/rules$/ }, ({ path }) => ({ path, external: true })),
};

function explain(error: unknown): never {
  const { errors } = error as Partial<BuildFailure>;
  if (!errors) throw error;
  const lines = errors.map(({ location, text }) => {
    const plain = text.replace(
      / is (currently not supported|not available) with the "cjs".*/,
      ' cannot be used in rules',
    );
    return location ? `${location.file}, line ${location.line}: ${plain}` : plain;
  });
  throw new StartupError(summarise(lines, '\n'));
}

let compiling = 0;

export async function compile(rulesDir: string): Promise<Bundle> {
  if (!statSync(rulesDir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartupError(`The setting RULES_DIR names ${rulesDir}, which is not a folder.`);
  }
  const folder = realpathSync(rulesDir);
  const imports = sourcesIn(folder).map((path) => `import ${JSON.stringify(path)};`);
  const esbuild = await import('esbuild');
  compiling++;
  try {
    const { outputFiles, metafile } = await esbuild.build({
      absWorkingDir: folder,
      stdin: { contents: imports.join('\n'), resolveDir: folder },
      outfile: 'rules.js',
      write: false,
      bundle: true,
      packages: 'external',
      plugins: [serversOwnModule],
      platform: 'node',
      target: `node${process.versions.node}`,
      format: 'cjs',
      supported: { 'dynamic-import': false },
      // Without it, an assignment to frozen content would be ignored in silence.
      banner: { js: '"use strict";' },
      // A package.json that declares no side effects would drop every file.
      ignoreAnnotations: true,
      sourcemap: 'external',
      metafile: true,
      logLevel: 'silent',
      logOverride: { 'empty-import-meta': 'error', 'duplicate-object-key': 'error' },
    });
    const textOf = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    const files = Object.keys(metafile.inputs).flatMap((path) => (path === '<stdin>' ? [] : resolve(folder, path)));
    return { folder, code: textOf('.js'), map: JSON.parse(textOf('.map')) as SourceMapPayload, files };
  } catch (error) {
    return explain(error);
  } finally {
    // Its process would otherwise stay for as long as the server.
    if (--compiling === 0) await esbuild.stop();
  }
}
