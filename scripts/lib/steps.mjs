import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { hashOf } from './hash.mjs';
import { install } from './install.mjs';
import { licencesOf } from './licences.mjs';
import { precompress } from './precompress.mjs';
import { fail, inProject, manifest, root, say } from './project.mjs';
import { node, toolPath, TO_STDERR } from './run.mjs';

const COMMON_INPUTS = ['package-lock.json', 'tsconfig.base.json', 'scripts/lib/steps.mjs'];
/** What the package exports as castellan/rules and castellan/testing. */
const PUBLIC_FILES = { rules: 'api/src/rules/public.ts', testing: 'api/src/project/testing/public.ts' };
const REQUIRE_FOR_COMMONJS = `const require = process.getBuiltinModule('module').createRequire(import.meta.url);`;

/** type-graphql names types after their classes. Keeping every name would slow each function that makes a closure. */
const keepClassNames = (transform) => ({
  name: 'keep-class-names',
  setup(build) {
    build.onLoad({ filter: /[\\/]api[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!/^\s*@\w+\(/m.test(source)) return undefined;
      const tsconfigRaw = { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } };
      const options = { loader: 'ts', keepNames: true, sourcemap: 'inline', sourcefile: path, tsconfigRaw };
      return { contents: (await transform(source, options)).code };
    });
  },
});

export const prismaClient = {
  name: 'database client',
  inputs: ['prisma/schema.prisma', 'prisma/models'],
  output: 'api/src/generated/prisma/client.ts',
  make: () =>
    node([toolPath('prisma'), 'generate', '--schema', 'prisma', '--no-hints'], {
      stdio: TO_STDERR,
      // Generating never runs the native engine, but Prisma downloads it unless this names some executable.
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
    }),
};

export const server = {
  name: 'server',
  inputs: ['api/src', 'common', 'api/tsconfig.json', 'package.json', 'scripts/lib/quick-spreads.mjs'],
  output: 'dist/api/main.js',
  async make() {
    const { build, transform } = await import('esbuild');
    const result = await build({
      absWorkingDir: root,
      entryPoints: {
        main: 'api/src/main.ts',
        'env-file': 'api/src/core/env-file.ts',
        ...PUBLIC_FILES,
        'table-worker': 'api/src/tables/worker/table-worker.ts',
        'world-process': 'api/src/modules/world/room/world-process.ts',
      },
      outdir: 'dist/api',
      bundle: true,
      // Development packages are bundled: those that `overrides` must hold for, and those whose many files would slow a
      // start. type-graphql asks for class-validator only when told to validate.
      external: [...Object.keys(manifest().dependencies), 'class-validator'],
      plugins: [keepClassNames(transform)],
      banner: { js: REQUIRE_FOR_COMMONJS },
      metafile: true,
      platform: 'node',
      target: 'node20',
      format: 'esm',
      splitting: true,
      sourcemap: true,
      write: false,
    }).catch(() => undefined);
    if (!result) return false;

    rmSync(inProject('dist/api'), { recursive: true, force: true });
    const { withQuickSpreads } = await import('./quick-spreads.mjs');
    for (const { path, text: built } of result.outputFiles) {
      const text = path.endsWith('.js') ? withQuickSpreads(built) : built;
      if (path !== inProject(this.output)) write(path, text);
      else write(path, text.startsWith('#!') ? text : `#!/usr/bin/env node\n${text}`, { mode: 0o755 });
    }
    write(inProject('dist/api/LICENSES.txt'), licencesOf(Object.keys(result.metafile.inputs)));
    return true;
  },
};

export const adminConsole = {
  name: 'console',
  inputs: ['admin', 'common'],
  output: 'dist/admin/index.html',
  isPage: true,
  make: () =>
    node([toolPath('vite'), 'build', 'admin', '--logLevel', 'warn'], {
      stdio: TO_STDERR,
      env: { NODE_ENV: 'production' },
    }),
};

export const exampleGame = {
  name: 'example game',
  inputs: ['sdk/src', 'sdk/example', 'sdk/tools', 'common'],
  output: 'dist/play/index.html',
  isPage: true,
  make: async () => (await import('../../sdk/tools/bundle.mjs')).buildExample(inProject('dist/play')),
};

export const declarations = {
  name: 'type declarations',
  inputs: Object.values(PUBLIC_FILES),
  output: 'dist/types/testing.d.ts',
  async make() {
    const { default: ts } = await import('typescript');
    for (const [name, path] of Object.entries(PUBLIC_FILES)) {
      const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(inProject(path), 'utf8'), {});
      for (const { messageText } of diagnostics) say(`${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
      if (diagnostics.length > 0) return false;
      write(inProject(`dist/types/${name}.d.ts`), outputText.replace('../../rules/public', './rules.js'));
    }
    return true;
  },
};

/** The package castellan-sdk, which `castellan init` puts into a project. */
export const sdk = {
  name: 'SDK',
  inputs: ['sdk/src', 'sdk/tools', 'sdk/package.json', 'sdk/tsconfig.json', 'common'],
  output: 'dist/sdk/package.json',
  make() {
    rmSync(inProject('dist/sdk'), { recursive: true, force: true });
    if (!node([inProject('sdk/tools/build.mjs'), inProject('dist/sdk/dist')], { stdio: TO_STDERR })) return false;
    for (const file of ['LICENSE', 'package.json']) copyFileSync(inProject('sdk', file), inProject('dist/sdk', file));
    return true;
  },
};

export const served = [prismaClient, server, adminConsole, exampleGame];
export const everything = [...served, declarations, sdk];

/** Installs what is missing, then makes each step whose inputs have changed since it was last made. */
export async function ensure(steps, { dev = true } = {}) {
  // A built checkout serves without its development packages.
  install({ dev: dev || !steps.every(isCurrent) });
  await make(steps);
}

export async function make(steps) {
  for (const step of steps) {
    if (isCurrent(step)) continue;
    say(`Building the ${step.name}…`);
    const hash = inputHash(step);
    rmSync(stampPath(step), { force: true });
    if (!(await step.make())) fail(`Building the ${step.name} failed.`);
    if (step.isPage) precompress(dirname(inProject(step.output)));
    write(stampPath(step), hash);
  }
}

function isCurrent(step) {
  const stamp = stampPath(step);
  return existsSync(inProject(step.output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === inputHash(step);
}

function inputHash(step) {
  return hashOf([...COMMON_INPUTS, ...step.inputs]);
}

function stampPath(step) {
  return inProject('.cache/built', step.name.replaceAll(' ', '-'));
}

function write(path, content, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, options);
}
