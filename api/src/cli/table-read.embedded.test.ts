import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { LITTLE_USED } from '../../../scripts/lib/node-flags.mjs';
import { sheetXml, workbook } from '../../test/helpers/table-files';
import { packagePath } from '../core/paths';

const folder = mkdtempSync(join(tmpdir(), 'castellan-table-'));
afterAll(() => rmSync(folder, { recursive: true }));

const named = (name) =>
  sheetXml([
    ['id', 'name'],
    [1, name],
  ]);
writeFileSync(join(folder, 'game.xlsx'), workbook({ pets: named('Fox'), toys: named('Ball') }));

/** The built command, whose thread starts from another file than the source's. */
const table = (...args) =>
  spawnSync(process.execPath, [...LITTLE_USED, packagePath('dist/api/main.js'), 'table', ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

it('prints the first sheet and names the others', () => {
  const { status, stdout, stderr } = table('read', 'game.xlsx');
  expect([status, JSON.parse(stdout)]).toEqual([0, [{ id: 1, name: 'Fox' }]]);
  expect(stderr).toBe('Reading pets. Choose with --sheet from: pets, toys.\n');
});

it('names an encoding that may be wrong, even UTF-8, and takes another', () => {
  // 小 in GBK is the Cyrillic С in UTF-8.
  writeFileSync(join(folder, 'sizes.csv'), Buffer.from('id,name\nsmall,\xd0\xa1\n', 'latin1'));
  expect(table('read', 'sizes.csv').stderr).toBe('Read as utf-8. If the text looks wrong, give --encoding.\n');
  const { stdout, stderr } = table('read', 'sizes.csv', '--encoding', 'gbk');
  expect([JSON.parse(stdout), stderr]).toEqual([[{ id: 'small', name: '小' }], '']);
});

it('infers from the sheet that is asked for', () => {
  expect(table('infer', 'game.xlsx', '--sheet', 'Toys').stdout).toContain('type Toy @collection(plural: "toys"');
});

it('fails with a sentence when the file or the sheet is missing', () => {
  expect(table('read', 'lost.csv')).toMatchObject({
    status: 1,
    stderr: 'lost.csv cannot be read: there is no such file.\n',
  });
  expect(table('read', 'game.xlsx', '--sheet', 'hats')).toMatchObject({
    status: 1,
    stderr: 'game.xlsx has no sheet "hats". It has: pets, toys.\n',
  });
});
