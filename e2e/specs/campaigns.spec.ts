import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { askGame, connectAdmin } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, save } from '../support/console';
import { clockTest as test, signIn } from '../support/fixtures';

const SEGMENT = 'iOS players who have not bought anything';
const OTHERS = 300;

async function newPlayer(url: string, platform: string) {
  const query = `mutation { signInWithDevice(deviceSecret: "${randomUUID()}") { token account { id } } }`;
  const headers = { 'content-type': 'application/json', 'x-client-platform': platform };
  const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
  const { token, account } = (await response.json()).data.signInWithDevice;
  return { id: account.id, token };
}

async function defineSegment(page: Page) {
  await page.goto('/admin/content/segments/new');
  await field(page, 'Name').fill(SEGMENT);
  for (const [at, [trait, value]] of [
    ['platform', 'ios'],
    ['purchases', '0'],
  ].entries()) {
    const line = page.getByRole('group', { name: `Condition ${at + 1}` });
    if (at > 0) await button(page, 'Add condition').click();
    await line.getByRole('combobox', { name: 'Trait' }).selectOption(trait);
    await line.getByRole('combobox', { name: 'Comparison' }).selectOption('IS');
    await line.getByLabel('Value').fill(value);
  }
  await expect(page.getByRole('region', { name: 'Size' })).toContainText('2 players');
  await save(page, 'Create');
}

async function startWithPrice(page: Page, price: number, action: string, picker: string, fill: () => Promise<unknown>) {
  await page.goto('/admin/content/mallPrices/pouch');
  await field(page, 'Price').fill(String(price));
  await save(page);
  await page.goto('/admin/review');
  await button(page, action).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill(`Pouch at ${price}`);
  await dialog.getByRole('combobox', { name: picker }).click();
  await page.getByRole('option', { name: new RegExp(`^${SEGMENT}`) }).click();
  await fill();
  await checkAccessibility(page);
  await dialog.getByRole('button', { name: /^Start the / }).click();
  await expect(page.getByRole('heading', { name: `Pouch at ${price}` }).first()).toBeVisible();
}

test('a segment gets a weekend price, half of the rest try another, and the winner ships', async ({ page, server }) => {
  test.slow();
  await server.moveClockTo(new Date('2099-03-06T23:50:00Z'));
  const admin = await connectAdmin(server.url);
  const reward = '{ currencies: [{ currencyId: "lives", amount: 1 }] }';
  await admin.ask(
    `mutation { createMallPrice(input: { id: "pouch", name: "Pouch", price: 100, currencyId: "coins", reward: ${reward} }) { id } }`,
  );
  await admin.publish('A pouch');
  const priceFor = async (player?: { token: string }) =>
    (await askGame(server.url, '{ mallPrices { id price } }', {}, player?.token)).mallPrices.find(
      ({ id }) => id === 'pouch',
    ).price;
  async function buy(player: { id: string; token: string }, price: number) {
    await admin.ask(
      `mutation { adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: 100, reason: "Test", requestId: "${player.id}") { id } }`,
    );
    const order = `mallPriceId: "pouch", expectedPrice: ${price}, requestId: "${randomUUID()}"`;
    await askGame(server.url, `mutation { purchase(${order}) { id } }`, {}, player.token);
  }
  const [member, , buyer] = await Promise.all([1, 2, 3].map(() => newPlayer(server.url, 'ios')));
  await buy(buyer, 100);
  const others = await Promise.all(Array.from({ length: OTHERS }, () => newPlayer(server.url, 'android')));

  await signIn(page);
  await defineSegment(page);
  await startWithPrice(page, 60, 'Start a campaign', 'For the segment', async () => {
    await field(page, 'Starts').fill('2099-03-07T00:00');
    await field(page, 'Ends').fill('2099-03-09T00:00');
  });
  expect(await priceFor(member)).toBe(100);
  await server.moveClockTo(new Date('2099-03-07T00:00:01Z'));
  expect(await priceFor(member)).toBe(60);
  expect([await priceFor(buyer), await priceFor(others[0]), await priceFor()]).toEqual([100, 100, 100]);

  await startWithPrice(page, 80, 'Start an experiment', 'Except the segment', () =>
    field(page, 'Metric').selectOption('PURCHASED'),
  );
  await expect(page.getByText(/^Too early to tell/)).toBeVisible();
  const prices = await Promise.all(others.map(priceFor));
  const at = (price: number) => others.filter((_player, index) => prices[index] === price);
  await Promise.all([
    ...at(80).flatMap((player, index) => (index % 10 > 0 ? buy(player, 80) : [])),
    ...at(100).flatMap((player, index) => (index % 2 > 0 ? buy(player, 100) : [])),
  ]);
  expect(await priceFor(member)).toBe(60);

  await server.moveClockTo(new Date('2099-03-09T00:00:01Z'));
  expect(await priceFor(member)).toBe(100);
  await page.reload();
  await expect(page.getByText(/is better than the control/)).toBeVisible();
  await checkAccessibility(page);
  await button(page, 'Ship this arm').click();
  await field(page, 'Reason').fill('It sells better');
  await page.getByRole('dialog').getByRole('button', { name: 'Publish to everyone' }).click();
  await expect(page.getByText('Shipped').first()).toBeVisible();
  expect([await priceFor(member), await priceFor(at(100)[0]), await priceFor()]).toEqual([80, 80, 80]);
});

test('no audience size is shown for a percentage that will be refused', async ({ page, server }) => {
  await (await connectAdmin(server.url)).update('MallPrice', 'three-lives', { sortOrder: 99 });
  await signIn(page);
  await page.goto('/admin/review');
  await button(page, 'Start a campaign').click();
  const size = page.getByRole('dialog').getByRole('status').filter({ hasText: 'players' });
  for (const percent of ['150', 'half']) {
    await field(page, 'Percentage').fill('50');
    await expect(size).toBeVisible();
    await field(page, 'Percentage').fill(percent);
    await expect(size).toBeHidden();
  }
});

test('announcements, sent mail and change lists say whom and what they concern', async ({ page, server }) => {
  const admin = await connectAdmin(server.url);
  await Promise.all(['ios', 'ios', 'android'].map((platform) => newPlayer(server.url, platform)));
  const conditions = '[{ trait: "platform", operator: IS, value: "ios" }]';
  await admin.ask(
    `mutation { createSegment(input: { id: "ios", name: "On iOS", match: ALL, conditions: ${conditions} }) { id } }`,
  );
  await admin.publish('A segment');
  await admin.ask(
    'mutation { sendMail(input: { title: "Hello", body: "Hi", audience: { segmentId: "ios" } }, requestId: "hello") { id } }',
  );
  await admin.update('Currency', 'lives', { startingBalance: 11 });
  const { startCampaign } = await admin.ask('mutation { startCampaign(input: { name: "One more life" }) { id } }');

  await signIn(page);
  await page.goto('/admin/mails');
  await expect.soft(page.getByRole('row', { name: /Hello/ })).toContainText('On iOS');

  await page.goto('/admin/announcements/new');
  await page.getByRole('combobox', { name: 'Segment' }).click();
  await page.getByRole('option', { name: /^On iOS/ }).click();
  await expect.soft(page.getByRole('status').filter({ hasText: '2 players' })).toBeVisible();

  await page.goto(`/admin/campaigns/${startCampaign.id}`);
  await expect(page.getByRole('article', { name: 'Lives' })).toBeVisible();
  await button(page, 'Account menu').click();
  await page.getByRole('menuitemradio', { name: /中文/ }).click();
  await expect(page.getByRole('article', { name: '生命' })).toBeVisible();
});
