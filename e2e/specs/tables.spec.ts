import writeXlsxFile from 'write-excel-file/node';
import { askGame } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, publish } from '../support/console';
import { expect, test } from '../support/fixtures';

const SHEETS = [
  {
    sheet: 'Mounts',
    data: [
      ['ID', 'Name', 'Top speed', 'Flies', 'Stable ID', '灵性'],
      ['gryphon', 'Gryphon', 12.5, true, 1, 3],
      ['mule', '骡子', 4, false, 2, 1],
    ],
  },
  {
    sheet: 'Stables',
    data: [
      ['ID', 'Name'],
      [1, 'Cliff top'],
      [2, 'Valley'],
    ],
  },
];
const SAVE = 'mutation ($sdl: String!) { saveDeclaration(name: "mounts", sdl: $sdl) { name } }';

test('from a spreadsheet that Castellan has never seen to a typed table, with no restart', async ({
  page,
  server,
  admin,
}, info) => {
  // Each of its six saves builds a schema.
  test.slow();
  page.setDefaultTimeout(45_000);
  const workbook = info.outputPath('stable-life.xlsx');
  await writeXlsxFile(SHEETS).toFile(workbook);
  const chooseFile = () => page.locator('input[type=file]');
  const menu = page.getByRole('navigation');
  const savedSdl = async (): Promise<string> =>
    (await admin.ask('{ declarations { name sdl } }')).declarations.find(
      ({ name }: { name: string }) => name === 'mounts',
    ).sdl;
  // As on coming back to the window, which spares waiting for the next poll.
  const lookAgain = () => page.evaluate(() => dispatchEvent(new Event('focus')));

  await test.step('drop, confirm, publish and query', async () => {
    await page.goto('/admin/import');
    await chooseFile().setInputFiles(workbook);
    await expect(field(page, 'Kind of Stable ID')).toHaveValue('reference:Stable');
    await field(page, 'Name of 灵性 in the API').fill('spirit');
    await checkAccessibility(page);
    await button(page, 'Create 2 tables and import').click();
    await page.getByRole('link', { name: 'Review and publish' }).click();
    await expect(page.getByRole('article', { name: 'mounts' })).toContainText(/Top speed.*Decimal number · Required/);
    await publish(page, 'Mounts');
    expect(await askGame(server.url, '{ mounts { id name topSpeed flies stableId spirit } }')).toEqual({
      mounts: [
        { id: 'gryphon', name: 'Gryphon', topSpeed: 12.5, flies: true, stableId: '1', spirit: 3 },
        { id: 'mule', name: '骡子', topSpeed: 4, flies: false, stableId: '2', spirit: 1 },
      ],
    });
  });

  await test.step('the same file imports again, and a new column becomes a field', async () => {
    await menu.getByRole('link', { name: 'Import', exact: true }).click();
    await chooseFile().setInputFiles(workbook);
    await expect(page.getByText('This file changes nothing in the draft.')).toBeVisible();
    await expect(page.getByText('unknown column')).toHaveCount(0);
    await chooseFile().setInputFiles({
      name: 'mounts.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('ID,Name,Seats\nmule,骡子,2\n'),
    });
    await button(page, 'Add as a field').click();
    await button(page, 'Add the field').click();
    await button(page, 'Import 1 change').click();
    await expect(page.getByText('mounts.csv is in the draft')).toBeVisible();
    expect(await admin.ask('{ mount(id: "mule") { seats } }')).toEqual({ mount: { seats: 2 } });
  });

  await test.step('the designer keeps typed input through a mistake and a colleague’s change', async () => {
    await menu.getByRole('link', { name: 'Tables', exact: true }).click();
    await page.getByRole('main').getByRole('link', { name: 'Mounts' }).click();
    await button(page, 'SDL').click();
    const [sdl, before] = [page.getByRole('textbox', { name: 'SDL' }), await savedSdl()];
    await sdl.fill(before.replace('  seats: Int', '  # Not counting bags.\n  seats: Integer'));
    await expect(page.getByRole('alert').last()).toContainText(/Line 9.*Integer/);
    await field(page, 'Kind of Seats').selectOption('text');
    await admin.ask(SAVE, { sdl: before.replace('"Flies"', '"Has wings"') });
    await lookAgain();
    await expect(page.getByRole('alert')).toContainText('Has wings');
    await checkAccessibility(page);
    await button(page, 'Save on top').click();
    await expect(page.getByText('Saved to the draft')).toBeVisible();
    expect(await savedSdl()).toMatch(/"Has wings".*# Not counting bags.\n {2}seats: String/s);
  });

  await test.step('an open form follows a colleague’s rename', async () => {
    await page.goto('/admin/content/mounts/mule');
    await field(page, 'Spirit').fill('9');
    await admin.ask(SAVE, {
      sdl: (await savedSdl()).replace('spirit: Int!', 'temper: Int! @renamed(from: ["spirit"])'),
    });
    await lookAgain();
    await expect(field(page, 'Temper')).toHaveValue('9');
    await page.getByRole('button', { name: /^Save/ }).click();
    await expect(page.getByText('Saved to the draft')).toBeVisible();
    expect(await admin.ask('{ mount(id: "mule") { temper seats } }')).toEqual({ mount: { temper: 9, seats: '2' } });
  });

  await test.step('a language is added, and its missing texts lead to their rows', async () => {
    await page.goto('/admin/languages');
    await button(page, 'Add language').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Language', { exact: true }).fill('Japanese');
    await dialog.getByRole('button', { name: 'Add language' }).click();
    await expect(page.getByRole('row', { name: /^Japanese/ })).toContainText(/ja\s*0 of [1-9]/);
    await checkAccessibility(page);
    await page.goto('/admin/languages?language=ja');
    await page.getByRole('table', { name: 'Still to translate' }).getByRole('link').first().click();
    await expect(page.getByRole('textbox', { name: /Japanese|日本語/ }).first()).toBeVisible();
  });
});
