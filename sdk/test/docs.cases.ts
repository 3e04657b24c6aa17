import { execFile, spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { folder } from '../tools/bundle.mjs';

const run = promisify(execFile);
const lacksTools = !process.env.CI && spawnSync('sh', ['-c', 'command -v curl && command -v tar']).status !== 0;

/** What a game's compiler must accept and refuse, given only the package. */
const TYPED_USE = `
import { CastellanError, createClient } from 'castellan-sdk';
const game = createClient<{ pets: { name: string }[] }>({
  url: '', storage: localStorage, socket: (url, protocol) => new WebSocket(url, protocol),
});
const [character] = (await game.query('me', {}, ['email', { characters: ['level'] }])).characters;
character.level satisfies number;
(await game.loadContent()).tables.pets[0].name satisfies string;
(error: unknown) => CastellanError.is(error, 'PRICE_CHANGED') && (error.details.price satisfies number);
// @ts-expect-error It was not asked for.
character.name;
// @ts-expect-error There is no such field.
game.query('me', {}, [{ characters: ['lvl'] }]);
// @ts-expect-error An argument is missing.
game.mutate('tidyBag', {}, ['slot']);
// @ts-expect-error There may be no battle.
(await game.adventure.progress()).battle.id;
`;

const WECHAT_USE = `
import { createClient, wechat } from 'castellan-sdk';
createClient({ url: '', ...wechat(wx) });
`;

export function docsCases(server) {
  /** The page's examples in a language as one program, and what the page says that they print. */
  async function examples(language) {
    const page = await readFile(join(folder, '../docs/client-developers/connect-your-game.md'), 'utf8');
    const found = [
      ...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\`\n(?:\n\`\`\`text\n(.*?)\`\`\`)?`, 'gs')),
    ];
    expect(found.length).toBeGreaterThan(0);
    const source = found.map(([, code]) => code).join('\n');
    // The examples must reach this test's server and no other.
    expect(source.match(/https?:\/\/[\w.:]+/g)).toEqual(['http://127.0.0.1:4000']);
    return {
      source: source.replace('http://127.0.0.1:4000', server.url),
      printed: found.map((one) => one[2]).join(''),
    };
  }

  test.skipIf(lacksTools)('the SDK examples run, and the types hold, with the packed library', async () => {
    const cwd = await mkdtemp(join(tmpdir(), 'castellan-sdk-'));
    onTestFinished(() => rm(cwd, { recursive: true }));
    const installed = join(cwd, 'node_modules/castellan-sdk');
    await mkdir(installed, { recursive: true });
    const packed = await run('npm', ['pack', '--silent', '--pack-destination', cwd], { cwd: folder });
    await run('tar', ['xzf', packed.stdout.trim(), '--strip-components=1', '-C', installed], { cwd });
    await symlink(join(folder, '../node_modules/ws'), join(cwd, 'node_modules/ws'));

    const { source, printed } = await examples('js');
    await writeFile(join(cwd, 'game.mjs'), source);
    expect((await run(process.execPath, ['game.mjs'], { cwd, env: {} })).stdout).toBe(printed);

    await writeFile(join(cwd, 'typed.mts'), TYPED_USE);
    const tsc = [join(folder, '../node_modules/typescript-native/bin/tsc'), '--noEmit', '--module', 'nodenext'];
    const complaints = await run(process.execPath, [...tsc, '--strict', 'typed.mts'], { cwd }).catch((error) => error);
    expect(complaints.stdout + complaints.stderr).toBe('');

    await writeFile(join(cwd, 'wechat.mts'), WECHAT_USE);
    const typings = [
      '--skipLibCheck',
      '--lib',
      'es2017',
      join(folder, '../node_modules/minigame-api-typings/index.d.ts'),
    ];
    const inWeChat = await run(process.execPath, [...tsc, '--strict', ...typings, 'wechat.mts'], { cwd }).catch(
      (error) => error,
    );
    expect(inWeChat.stdout + inWeChat.stderr).toBe('');
  });

  test.skipIf(lacksTools)('the curl examples run', async () => {
    const { source, printed } = await examples('sh');
    expect((await run('sh', ['-ec', source], { env: { PATH: process.env.PATH } })).stdout).toBe(printed);
  });
}
