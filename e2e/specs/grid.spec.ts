import type { Page } from '@playwright/test';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';

const GRID = '/admin/content/levels/-/grid';
const [ANSWER, NUMBER, HINT] = [0, 1, 3];

const rowAt = (page: Page, row: number) => page.locator(`[aria-rowindex="${row + 1}"]`);
const cell = (page: Page, row: number, column: number) => rowAt(page, row).getByRole('gridcell').nth(column);
const saved = (page: Page) => expect(page.getByText('Saved to the draft')).toBeVisible();

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, 'Control+v');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('types, pastes, sets many and reorders, then undoes it all', async ({ page, admin, context }) => {
  const levels = async () => (await admin.ask('{ levels(first: 3) { nodes { id answer hint1 hint2 } } }')).levels.nodes;
  const [first, second, third] = await levels();
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.postData()?.includes('contentGrid') ?? false)));
  await page.goto('/admin/content/levels');
  await page.getByRole('link', { name: 'Grid' }).click();

  await cell(page, 1, ANSWER).click();
  await page.keyboard.type('daisy');
  await press(page, 'Enter', 'x', 'Escape', 'F2', '!', 'Enter');
  const inputMethod = await context.newCDPSession(page);
  await inputMethod.send('Input.imeSetComposition', { text: 'hai', selectionStart: 3, selectionEnd: 3 });
  await press(page, 'Shift');
  await inputMethod.send('Input.insertText', { text: '海星' });
  await press(page, 'Tab');
  await expect(page.getByRole('link', { name: '3 unpublished changes' })).toBeVisible();
  expect(await levels()).toMatchObject([{ answer: 'daisy' }, { answer: `${second.answer}!` }, { answer: '海星' }]);

  await cell(page, 1, HINT).click();
  await paste(page, 'a\t"two\nlines"\r\nc\td\r\n');
  await expect.poll(levels).toMatchObject([{ hint1: 'a', hint2: 'two\nlines' }, { hint1: 'c', hint2: 'd' }, {}]);
  await press(page, 'Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^a\t"two\nlines"\r?\nc\td$/);

  await press(page, 'Shift+ArrowDown');
  await button(page, 'Set a field').click();
  await field(page, 'Value').fill('same');
  await button(page, 'Apply').click();
  await expect.poll(levels).toMatchObject(Array(3).fill({ hint1: 'same' }));

  await cell(page, 3, ANSWER).click();
  await rowAt(page, 3)
    .getByTitle('Drag to reorder')
    .dragTo(rowAt(page, 1), { targetPosition: { x: 20, y: 2 } });
  await expect(cell(page, 1, ANSWER)).toHaveText('海星');
  await press(page, 'Alt+ArrowDown');
  await expect.poll(levels).toMatchObject([first, third, second].map(({ id }) => ({ id })));

  await press(page, ...Array(7).fill('Control+z'));
  await expect.poll(() => admin.pendingCount()).toBe(0);
  await press(page, 'Control+y');
  await expect(cell(page, 1, ANSWER)).toHaveText('daisy');
  expect(loads).toBe(1);
});

test('keeps refused input, and never undoes a colleague’s edit', async ({ page, admin }) => {
  await page.goto(GRID);
  await cell(page, 2, ANSWER).click();
  await paste(page, 'seastar\t3');
  await expect(cell(page, 2, NUMBER)).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('alert')).toContainText('already has this value');
  await expect(cell(page, 2, ANSWER)).toHaveText('seastar');
  expect(await admin.pendingCount()).toBe(0);
  await checkAccessibility(page);

  await admin.update('Level', 'level-02', { hint1: 'Theirs' });
  await press(page, 'ArrowRight', '9', '0', '0', 'Enter');
  await expect(page.getByRole('alert')).toContainText('owner changed “starfish”');
  await expect(page.getByRole('alert')).toContainText('Row 2 · starfish · First hint is now “Theirs”');
  await expect(cell(page, 2, HINT)).toHaveText('Theirs');
  await button(page, 'Try again').click();
  await saved(page);

  await admin.update('Level', 'level-02', { answer: 'theirs' });
  await button(page, 'Undo').click();
  await expect(cell(page, 2, ANSWER)).toHaveText('theirs');
  await button(page, 'Undo').click();
  await expect(page.getByRole('alert')).toContainText('this step was skipped');
  const { level } = await admin.ask('{ level(id: "level-02") { answer level } }');
  expect(level).toEqual({ answer: 'theirs', level: 900 });
});

test('a lost answer is asked for again, and never conflicts with its own edit', async ({ page, admin }) => {
  let answersToLose = 1;
  await page.route('**/admin/graphql', async (route) => {
    if (!route.request().postData().includes('editRows') || answersToLose-- <= 0) return route.continue();
    await route.fetch();
    await route.abort();
  });
  async function type(text: string, lost: number, column = HINT) {
    answersToLose = lost;
    await cell(page, 1, column).click();
    await press(page, text, 'Enter');
    if (lost > 1) await expect(page.getByRole('alert')).toContainText('may or may not be in the draft');
    else await saved(page);
  }
  const level = async () => (await admin.ask('{ level(id: "level-01") { hint1 hint2 } }')).level;
  await page.goto(GRID);
  await type('a', 1);

  await type('b', 2);
  await button(page, 'Try again').click();
  await saved(page);

  await type('c', 2);
  await type('d', 0, HINT + 1);
  expect(await level()).toEqual({ hint1: 'c', hint2: 'd' });
  await press(page, 'Control+z', 'Control+z');
  await expect(cell(page, 1, HINT)).toHaveText('b');

  await type('e', 2);
  await button(page, 'Show what is saved').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(cell(page, 1, HINT)).toHaveText('e');
});

test('cuts a cell', async ({ page, admin }) => {
  await admin.update('MallPrice', 'iron-sword', { name: 'Cut me', sortOrder: -1 });
  await page.goto('/admin/content/mallPrices/-/grid');
  await cell(page, 1, 0).click();
  await press(page, 'Control+x');
  await saved(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Cut me');
  expect((await admin.ask('{ mallPrice(id: "iron-sword") { name } }')).mallPrice.name).toBeNull();
});

test('a viewer can search but not edit', async ({ page, admin }) => {
  await signIn(page, await admin.createStaff('viewer'));
  await page.goto(GRID);
  await page.getByRole('searchbox').fill('starfish');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '2');
  await cell(page, 1, ANSWER).click();
  await press(page, 'x', 'Enter', 'Delete');
  await expect(cell(page, 1, ANSWER)).toHaveText('starfish');
  await expect(button(page, 'Set a field')).toHaveCount(0);
});

test('picks a reference by its name', async ({ page, admin }) => {
  await page.goto('/admin/content/mallPrices/-/grid');
  await page.getByRole('gridcell', { name: 'Coins' }).first().click();
  await page.keyboard.type('gol');
  await expect(page.getByRole('option')).toHaveText(['Gold']);
  await press(page, 'ArrowDown', 'Enter');
  await saved(page);
  const { mallPrices } = await admin.ask('{ mallPrices(first: 1) { nodes { currencyId } } }');
  expect(mallPrices.nodes).toEqual([{ currencyId: 'gold' }]);
});

test('a row that scrolls into view gets its picture once the grid rests', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto(GRID);
  await expect(rowAt(page, 1).locator('img')).toBeVisible();
  const picturesOnArrival = await page.getByRole('grid').evaluate(async (grid) => {
    grid.parentElement.parentElement.scrollTop = 10_000;
    const last = () => grid.querySelector(`[aria-rowindex="${grid.ariaRowCount}"]`);
    while (!last()) await new Promise(requestAnimationFrame);
    return last().querySelectorAll('img').length;
  });
  expect(picturesOnArrival).toBe(0);
  await expect(page.getByRole('row').last().locator('img')).toBeVisible();
});
