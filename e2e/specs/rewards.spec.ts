import { expect, type Locator, type Page } from '@playwright/test';
import { checkAccessibility } from '../support/axe';
import { button, field, publish, save } from '../support/console';
import { balance, guess, openGame, tab } from '../support/example-game';
import { clockTest as test, signIn } from '../support/fixtures';

const [WEDNESDAY, MONDAY] = [new Date('2099-03-04T12:00:00Z'), new Date('2099-03-09T00:01:00Z')];

async function choose(page: Page, picker: Locator, name: string) {
  await picker.click();
  await page.getByRole('option', { name: new RegExp(`^${name}`) }).click();
}

async function addToReward(page: Page, currency: string, amount: number) {
  await button(page, 'Add to Currencies').click();
  await choose(page, page.getByRole('group', { name: 'Currencies 1' }).getByRole('combobox'), currency);
  await field(page, 'Amount').fill(String(amount));
}

async function create(page: Page, plural: string, name: string, fill: () => Promise<void>) {
  await page.goto(`/admin/content/${plural}/new`);
  await field(page, 'Name').fill(name);
  await fill();
  await save(page, 'Create');
}

const SOON = { timeout: 1000 };

/** No event tells of time that the clock has skipped, so the player comes back to the page until it shows. */
async function onReturning(game: Page, check: () => Promise<void>) {
  await expect(async () => {
    await game.evaluate(() => dispatchEvent(new Event('focus')));
    await check();
  }).toPass();
}

async function setUp(page: Page) {
  await page.goto('/admin/content/currencies/lives');
  await field(page, 'Seconds between').fill('600');
  await save(page);
  await create(page, 'rewardCalendars', 'Spring gift', async () => {
    if (!(await button(page, 'Add to Currencies').isVisible())) await button(page, 'Add to Days').click();
    await addToReward(page, 'Coins', 7);
  });
  await create(page, 'chests', 'Tin box', async () => {
    await choose(page, page.getByRole('combobox', { name: 'Currency' }), 'Coins');
    await field(page, 'Price').fill('30');
    if (!(await field(page, 'Weight').isVisible())) await button(page, 'Add to Prizes').click();
    await button(page, 'Add Reward').click();
    await addToReward(page, 'Lives', 3);
  });
  await create(page, 'scoreBoards', 'Sprint', async () => {
    await field(page, 'Keeps').selectOption('The sum');
    await field(page, 'Points for a puzzle level').fill('25');
    await button(page, 'Add to Rewards by rank').click();
    await field(page, 'Down to rank').fill('1');
    await addToReward(page, 'Coins', 400);
  });
  await page.getByRole('link', { name: '4 unpublished changes' }).click();
  await publish(page, 'Spring rewards');

  await page.goto('/admin/gift-codes');
  await button(page, 'New shared code').click();
  await field(page, 'Name').fill('Spring');
  await field(page, 'Limit').fill('10');
  await field(page, 'Code').fill('SPRING-TIME');
  await addToReward(page, 'Coins', 100);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /shared code|Create/ })
    .click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an operator sets up five rewards, and a player of the example game gets each', async ({
  page,
  context,
  server,
}) => {
  test.slow();
  await server.moveClockTo(WEDNESDAY);
  await expect.poll(async () => (await fetch(`${server.url}/content/snapshot`)).headers.get('date')).toContain('2099');
  await signIn(page);
  await setUp(page);

  const game = await context.newPage();
  await openGame(game);
  const [lives, coins] = [balance(game, 'Lives'), balance(game, 'Coins')];
  await game.getByRole('button', { name: 'Show hint 2' }).click();
  await expect(lives).toHaveText('9');
  await expect(game.getByTitle('The next one comes in')).toHaveText(/^(10:0|9:\d)\d$/);
  await server.moveClockTo(new Date(+WEDNESDAY + 3_600_000));
  await onReturning(game, () => expect(lives).toHaveText('10', SOON));
  await guess(game, 'sunflower');
  await expect(lives).toHaveText('11');

  await tab(game, 'Gifts').click();
  const part = (name: string) => game.getByRole('region', { name });
  await field(game, 'Gift code').fill('spring time');
  await button(game, 'Redeem').click();
  await expect(coins).toHaveText('100');
  await part('Spring gift').getByRole('button').click();
  await expect(coins).toHaveText('107');
  await expect(part('Spring gift').getByRole('button', { name: /Next gift in ?10:5/ })).toBeDisabled();
  await expect(part('Sprint').getByRole('listitem')).toHaveText(/^1You.*25$/);
  await checkAccessibility(game);

  await game.getByRole('button', { name: /Tin box/ }).click();
  await expect(game.getByRole('list', { name: 'Odds' })).toContainText('100%');
  await game.getByRole('button', { name: /^Open/ }).click();
  await expect(game.getByRole('alert')).toContainText('Lives × 3');
  await button(game, 'Close').click();
  await expect(coins).toHaveText('77');

  await server.moveClockTo(MONDAY);
  await tab(game, 'Inbox').click();
  await onReturning(game, () => expect(game.getByText('Has a gift')).toHaveCount(2, SOON));
  await button(game, 'Claim all').click();
  await expect(coins).toHaveText('527');
  await tab(game, 'Gifts').click();
  await part('Sprint').getByLabel('Last week').check();
  await expect(part('Sprint').getByRole('listitem')).toHaveText(/^1You.*25$/);
});
