import { askGame } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { OWNER, Server } from '../support/server.mjs';

test('a support agent gets what the role may read, and a command that works', async ({ page, admin, request }) => {
  const version = await admin.liveVersion();
  await signIn(page, await admin.createStaff('support'));
  await page.goto('/admin/');
  const main = page.getByRole('main');
  await expect(main.getByRole('link', { name: new RegExp(`^Version ${version} .*Live`) })).toBeVisible();
  await expect(main.getByRole('heading', { name: 'Best sellers' })).toBeVisible();
  await expect(page.getByText('Demo data')).toHaveCount(0);

  const command = await main.getByText(/^curl --compressed/).innerText();
  const response = await request.get(command.replace('curl --compressed ', ''));
  expect(await response.json()).toMatchObject({ version });
});

test('an operator gets what needs attention and the charts, but no way to a player', async ({ page, admin }) => {
  await admin.ask('mutation { createCurrency(input: { name: "Shells" }) { id } }');
  await signIn(page, await admin.createStaff('operator'));
  await page.goto('/admin/');
  await expect(page.getByRole('heading', { name: 'Level funnel' })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expect(page.getByText('Online now')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Best sellers' })).toBeVisible();
  await expect(page.getByText(/could not be/)).toHaveCount(0);
  await expect(page.locator('a[href^="/admin/accounts"]')).toHaveCount(0);
  await page.getByRole('link', { name: '1 change to publish' }).click();
  await expect(page).toHaveURL(/review$/);
});

const demoTest = test.extend<{ demo: Server }>({
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await Server.start({ demo: true });
      await provide(server);
      await server.dispose();
    },
    { timeout: 120_000 },
  ],
});

demoTest("the demo fills the charts, and a newcomer's play shows without a reload", async ({ page, demo }) => {
  await signIn(page, OWNER, demo.url);
  await page.clock.install();
  await page.goto(`${demo.url}/admin/`);
  await expect(page.getByRole('complementary', { name: 'Demo data' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Chart/ })).toHaveCount(5);
  await button(page, 'JPY').click();
  await expect(page.getByRole('figure', { name: 'Revenue in JPY' })).toBeVisible();
  const players = page.getByRole('figure', { name: 'Players' });
  await expect(players).toContainText('v5');

  await field(page, 'Find a level').fill('sunflower');
  const started = page
    .getByRole('row', { name: /Level 1 / })
    .getByRole('cell')
    .nth(1);
  const before = Number(await started.innerText());
  const enter = 'mutation { session: signInWithDevice(deviceSecret: "the secret of a newcomer") { token } }';
  const { token } = (await askGame(demo.url, enter)).session;
  await askGame(demo.url, 'mutation { submitAnswer(levelId: "level-01", answer: "rose") { correct } }', {}, token);
  await checkAccessibility(page);
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(started).toHaveText(String(before + 1), { timeout: 500 });
  }).toPass();

  await button(page, '7 days').click();
  await expect(page).toHaveURL(/days=7$/);
  await players.getByRole('button', { name: 'Show as a table' }).click();
  await expect(players.getByRole('row')).toHaveCount(8);
  await page.getByRole('link', { name: 'Level 1 · sunflower' }).click();
  await expect(field(page, 'Answer')).toHaveValue('sunflower');
});
