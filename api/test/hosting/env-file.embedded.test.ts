import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../helpers/backup';
import { buildServer, MAIN, startNode } from '../support/child';

beforeAll(buildServer);

/** The refusal quotes the value, which shows how it was read. */
const LINE = 'EXAMPLE_GAME=Schlüssel-钥匙';
const REFUSAL = /^The setting EXAMPLE_GAME .* but it is "Schlüssel-钥匙"\.\n$/;

async function doctorWith(prepare: (path: string) => Promise<unknown>, env = {}): Promise<string> {
  const cwd = await scratchFolder();
  await prepare(join(cwd, '.env'));
  return (await startNode([MAIN, 'doctor'], { cwd, env }).ended).output;
}

test.each([
  ['with a byte order mark', Buffer.from(`\uFEFF${LINE}\r\n`)],
  ['as UTF-16', iconv.encode(`${LINE}\r\n`, 'utf-16le', { addBOM: true })],
  ['with a line of spaces', Buffer.from(`PORT=1\n   \n${LINE}\n`)],
  [
    'with comments and a value of several lines',
    Buffer.from(`  # Note\nexport KEY="one\ntwo words\n"\n${LINE} # Why\n`),
  ],
])('a .env that was saved %s applies', async (_how, bytes) => {
  expect(await doctorWith((path) => writeFile(path, bytes))).toMatch(REFUSAL);
});

test.each(['DATABASE_URL postgres://game:secret@db/game', 'set PORT=4001', 'PORT＝4001'])(
  'a line that is not a setting is named by its number alone: %s',
  async (line) => {
    expect(await doctorWith((path) => writeFile(path, `# Settings\r\n\r\n${line}\r\n${LINE}\r\n`))).toMatch(
      /^Line 3 of \S+\.env is not a setting; write it as NAME=value, or start it with #\.\n$/,
    );
  },
);

test('the environment wins over .env', async () => {
  expect(await doctorWith((path) => writeFile(path, LINE), { EXAMPLE_GAME: 'typed' })).toContain('it is "typed"');
});

test('a .env that cannot be read gets one sentence', async () => {
  expect(await doctorWith(mkdir)).toMatch(/^\S+\.env cannot be read: it is a folder\.\n$/);
});
