import { askGame } from '../support/api';
import { button, click, field, fill, find, openFromMenu } from '../support/console';
import { expect, freshTest as test } from '../support/fixtures';
import { selectors } from '../support/selectors.mjs';
import { OWNER } from '../support/server.mjs';

const EDITS = [
  { menu: 'Levels', row: 'sunflower', label: 'Answer', value: 'daisy' },
  { menu: 'Chapters', row: 'Word Building', label: 'Title', value: 'Joining Words' },
  { menu: 'Mall prices', row: 'Three lives', label: 'Price', value: '7' },
];

async function firstRows(url: string) {
  const game = await askGame(url, '{ levels { answer answerLength } chapters { title } mallPrices { price } }');
  return [game.levels[0].answer, game.levels[0].answerLength, game.chapters[0].title, game.mallPrices[0].price];
}

test.use({ firstStart: true });

test('from the set-up link to a game client that fetches what was published', async ({ page, server }) => {
  const setupLink = () => /\S+\/admin\/setup#token=[\w-]+/.exec(server.output)?.[0] ?? '';
  await expect.poll(setupLink).not.toBe('');
  await page.goto(setupLink());
  await field(page, 'Username').fill(OWNER.username);
  await field(page, 'Password').fill(OWNER.password);
  await page.getByRole('checkbox', { name: 'Start with the sample game' }).check();
  await expect(page.getByText('Send puzzle answers to clients')).toBeVisible();
  await button(page, 'Create owner').click();

  for (const { menu, row, label, value } of EDITS) {
    await openFromMenu(page, selectors.menuItem(menu));
    await click(page, selectors.row(row));
    await fill(page, selectors.field(label), value);
    await click(page, selectors.save);
    await find(page, selectors.saved);
    await expect(page.getByText('Unsaved changes')).toBeHidden();
  }
  await click(page, selectors.unpublished(3));
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(await find(page, selectors.change('daisy'))).toContainText('sunflower');
  expect(await firstRows(server.url)).toEqual([null, 'sunflower'.length, 'Word Building', 5]);

  await fill(page, selectors.releaseNote, 'First edits');
  await click(page, selectors.publish);
  await find(page, selectors.published);
  expect(await firstRows(server.url)).toEqual([null, 'daisy'.length, 'Joining Words', 7]);
  await server.restart();
  expect(await firstRows(server.url)).toEqual([null, 'daisy'.length, 'Joining Words', 7]);
});
