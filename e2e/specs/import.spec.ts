import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test as base, expect, type Page } from '@playwright/test';
import writeXlsxFile from 'write-excel-file/node';
import { askGame, connectAdmin } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, publish } from '../support/console';
import { signIn } from '../support/fixtures';
import { OWNER, Server } from '../support/server.mjs';

const MAIN = fileURLToPath(new URL('../../dist/api/main.js', import.meta.url));
const PETS = [
  { id: 'fox', name: 'Ember Fox', speed: 12, tame: true },
  { id: 'owl', name: '雪鸮', speed: 7, tame: false },
];

/** A server whose only knowledge of pets is what `table infer` made of the workbook. */
const test = base.extend<{ workbook: string; server: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  workbook: async ({}, provide, info) => {
    const path = info.outputPath('pets.xlsx');
    const rows = [['ID', 'Name', 'Speed', 'Tame'], ...PETS.map(Object.values)];
    await writeXlsxFile(rows, { sheet: 'Pets' }).toFile(path);
    await provide(path);
  },
  server: [
    async ({ workbook }, provide) => {
      const { stdout } = await promisify(execFile)(process.execPath, [MAIN, 'table', 'infer', workbook]);
      const env = { ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password };
      const server = await Server.start({ fresh: true, collections: stdout, env });
      await provide(server);
      await server.dispose();
    },
    { timeout: 120_000 },
  ],
});

const chooseCsv = (page: Page, text: string) =>
  page.locator('input[type=file]').setInputFiles({ name: 'pets.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('from a studio’s pets.xlsx to a published table in the game API', async ({ page, server, workbook }) => {
  const admin = await connectAdmin(server.url);
  await signIn(page, OWNER, server.url);

  await test.step('import and publish', async () => {
    await page.goto(`${server.url}/admin/content/pets`);
    await page.getByRole('main').getByRole('link', { name: 'Import' }).click();
    await page.locator('input[type=file]').setInputFiles(workbook);
    await expect(page.getByRole('article', { name: 'Ember Fox' })).toContainText('12');
    await button(page, 'Import 2 changes').click();
    await page.getByRole('link', { name: 'Review and publish' }).click();
    await publish(page, 'Pets');
    expect(await askGame(server.url, '{ pets { id name speed tame } }')).toEqual({ pets: PETS });
  });

  await test.step('a wrong cell is named, and an unknown column can be matched', async () => {
    await page.getByRole('navigation').getByRole('link', { name: 'Import', exact: true }).click();
    await chooseCsv(page, 'id,name,pace\nfox,Ember Fox,15\nowl,雪鸮,quick\n');
    await field(page, 'Collection for pets').selectOption('pets');
    await field(page, 'Field for pace').selectOption('speed');
    await expect(page.getByRole('table', { name: '1 error' })).toContainText(/C3.*Speed.*quick/);
    await expect(button(page, 'Import')).toBeDisabled();
    await checkAccessibility(page);
  });

  await test.step('an edit made since the preview stops the import once', async () => {
    await chooseCsv(page, 'id,name,pace\nfox,Ember Fox,15\nowl,雪鸮,7\n');
    await expect(button(page, 'Import 1 change')).toBeEnabled();
    await admin.update('Pet', 'fox', { speed: 99 });
    await button(page, 'Import 1 change').click();
    await expect(page.getByRole('alert')).toContainText('the draft changed in the meantime');
    await expect(page.getByRole('article', { name: 'Ember Fox' })).toContainText('99');
    await button(page, 'Import 1 change').click();
    await expect(page.getByText('pets.csv is in the draft')).toBeVisible();
    expect(await admin.ask('{ pet(id: "fox") { speed } }')).toEqual({ pet: { speed: 15 } });
  });

  await test.step('undo puts the draft back, as its export shows', async () => {
    await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
    await button(page, 'Undo import').click();
    await expect(page.getByText('1 row was put back.')).toBeVisible();

    await button(page, 'Export the whole game').click();
    const saved = page.waitForEvent('download');
    await page
      .getByRole('group', { name: /^Draft/ })
      .getByRole('menuitem', { name: 'JSON' })
      .click();
    const { pets } = JSON.parse(await readFile(await (await saved).path(), 'utf8'));
    expect(pets).toMatchObject([{ ...PETS[0], speed: 99 }, PETS[1]]);
  });
});
