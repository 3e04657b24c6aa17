import { checkAccessibility } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

/** What a module's own queries would carry. Neither of these two is a resource. */
const PANEL = '@panel(on: "Account", by: "accountId", tab: ["Extra", "其他"])';
const withPanels = (sdl) =>
  sdl.replace(/\): (WalletConnection!|PuzzleProgress) @requires/g, `): $1 ${PANEL} @requires`);

test('@panel draws a connection and an object without console code', async ({ page, server }) => {
  const player = await createPlayer(server.url, 'Clover');
  await page.route('**/admin/graphql', async (route) => {
    if (!route.request().postData().includes('schemaSdl')) return route.continue();
    const response = await route.fetch();
    const { data } = await response.json();
    await route.fulfill({ response, json: { data: { ...data, schemaSdl: withPanels(data.schemaSdl) } } });
  });
  await page.goto(`/admin/accounts/${player.id}?tab=extra`);
  const tab = page.getByRole('tabpanel', { name: 'Extra' });
  await expect(tab.getByRole('table', { name: 'Wallets' }).getByRole('row', { name: /Wren.*Gold.*100/ })).toBeVisible();
  await expect(tab).toContainText(/Puzzle progress.*Completed levels0/);
  await checkAccessibility(page);
});
