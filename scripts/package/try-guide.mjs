import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject, root } from '../lib/project.mjs';
import { startCastellan } from '../lib/running-server.mjs';
import { runShell } from './install.mjs';

const GUIDE = inProject('docs/client-developers/hero-collector.md');
const FINISHED = inProject('sdk/hero-collector');
const RELOAD_LIMIT_MS = 180_000;

/**
 * The page's code blocks in order. One after a line that ends in "`path`:" is that file, `sh` is commands, and `text`
 * is what the commands before it print, where … stands for anything.
 */
function blocksOf(page) {
  return [...page.matchAll(/(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```/gs)].map(([, path, language, text]) => {
    assert.ok(path || ['sh', 'text'].includes(language), `The guide does not say what this block is:\n${text}`);
    return { path, language, text };
  });
}

/** Does what the guide says, with `scratch` in place of the folder above the checkout, and on a free port. */
export async function tryGuide(scratch) {
  const written = new Map();
  let [cwd, printed, unloaded, dev] = [root, '', []];

  async function untilReloaded() {
    const deadline = Date.now() + RELOAD_LIMIT_MS;
    const isLoaded = ({ path, from }) => new RegExp(`^Reloaded .*${path}`, 'm').test(dev.output().slice(from));
    while (!unloaded.every(isLoaded)) {
      assert.ok(Date.now() < deadline, `castellan dev did not reload:\n${dev.output()}`);
      await sleep(100);
    }
    unloaded = [];
  }

  async function run(command) {
    if (command.startsWith('cd ')) cwd = join(scratch, command.slice('cd ../'.length));
    else if (command === 'npm run dev') dev = await startCastellan(command.split(' '), { cwd });
    else printed += runShell(cwd, command.replace(' ../', ` "${scratch}"/`), dev && { CASTELLAN_URL: dev.url });
  }

  try {
    for (const { path, language, text } of blocksOf(readFileSync(GUIDE, 'utf8'))) {
      if (path) {
        if (/^(content|rules)\//.test(path)) unloaded.push({ path, from: dev.output().length });
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        writeFileSync(join(cwd, path), text);
        written.set(path, text);
        continue;
      }
      await untilReloaded();
      if (language === 'sh') {
        printed = '';
        for (const line of text.trim().split('\n')) await run(line.replace(/\s+#.*/, ''));
      } else {
        const pattern = text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('…', '.*');
        assert.match(printed, new RegExp(pattern));
      }
    }
  } finally {
    await dev?.stop();
  }

  const paths = readdirSync(FINISHED, { recursive: true }).filter(
    (path) => path !== 'README.md' && statSync(join(FINISHED, path)).isFile(),
  );
  assert.deepEqual(written, new Map(paths.map((path) => [path, readFileSync(join(FINISHED, path), 'utf8')])));
  return cwd;
}
