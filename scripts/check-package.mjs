// Installs Castellan as its users do, outside the checkout, and tries it. Name ways to run only those.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, root, say } from './lib/project.mjs';
import { ensure, everything } from './lib/steps.mjs';
import { checkContents } from './package/contents.mjs';
import { commitWorkingTree, installInto, pack } from './package/install.mjs';
import { tryGuide } from './package/try-guide.mjs';
import { tryInit, tryTypes } from './package/try-project.mjs';
import { trySdk } from './package/try-sdk.mjs';
import { tryServer } from './package/try-server.mjs';

const ways = {
  tarball: (scratch) => tryInstalling(pack(root, scratch), scratch),
  git: (scratch) => tryInstalling(commitWorkingTree(scratch), scratch),
  sdk: (scratch) => trySdk(installInto(scratch, pack(join(root, 'sdk'), scratch))),
  guide: async (scratch) => tryTypes(await tryGuide(scratch)),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ways);
const unknown = names.find((name) => !Object.hasOwn(ways, name));
if (unknown) fail(`There is no way named ${unknown}. Choose from ${Object.keys(ways).join(', ')}.`);

await ensure(everything);
const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'castellan-package-')));
for (const name of names) {
  const started = Date.now();
  try {
    mkdirSync(join(temporary, name));
    await ways[name](join(temporary, name));
    say(`[${name}] passed in ${Math.round((Date.now() - started) / 1000)} s`);
  } catch (error) {
    say(`[${name}] FAILED: ${error.stack}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
  }
}
rmSync(temporary, { recursive: true, force: true });

async function tryInstalling(source, scratch) {
  const folder = installInto(scratch, source);
  checkContents(folder);
  await tryServer(folder);
  tryInit(folder);
}
