import { checkAccessibility } from '../support/axe';
import { askGame } from '../support/api';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

/** What a module's own queries would carry. Neither of these two is a resource. */
const PANEL = '@panel(on: "Account", by: "accountId", tab: ["Extra", "其他"])';
const withPanels = (sdl) =>
  sdl.replace(/\): (WalletConnection!|PuzzleProgress) @requires/g, `): $1 ${PANEL} @requires`);

const withSchema = (page, edit) =>
  page.route('**/admin/graphql', async (route) => {
    if (!route.request().postData().includes('schemaSdl')) return route.continue();
    const response = await route.fetch();
    const { data } = await response.json();
    await route.fulfill({ response, json: { data: { ...data, schemaSdl: edit(data.schemaSdl) } } });
  });

test('@panel draws a connection and an object without console code', async ({ page, server }) => {
  const player = await createPlayer(server.url, 'Clover');
  await withSchema(page, withPanels);
  await page.goto(`/admin/accounts/${player.id}?tab=extra`);
  const tab = page.getByRole('tabpanel', { name: 'Extra' });
  await expect(tab.getByRole('table', { name: 'Wallets' }).getByRole('row', { name: /Wren.*Gold.*100/ })).toBeVisible();
  await expect(tab).toContainText(/Puzzle progress.*Completed levels0/);
  await checkAccessibility(page);
});

test("a single-row resource shows a colleague's newer edit, and then saves on top of it", async ({ page, admin }) => {
  await withSchema(page, (sdl) => sdl.replace('gameSettings: GameSettings!', '$& @resource(group: "team")'));
  const read = async () => (await admin.ask('{ gameSettings { revision maxCharacters bagCells } }')).gameSettings;
  await page.goto('/admin/game-settings');
  await field(page, 'Max characters').fill('7');
  await admin.ask(
    'mutation ($revision: Int!) { updateGameSettings(revision: $revision, input: { bagCells: 77 }) { id } }',
    await read(),
  );
  await button(page, 'Save').click();
  await expect(page.getByText(/This was changed while you were editing/).locator('..')).toContainText('77');
  await button(page, 'Save on top').click();
  await expect.poll(read).toMatchObject({ maxCharacters: 7, bagCells: 77 });
});

test("a row's dialog names it as the panel does", async ({ page, server }) => {
  const query = 'mutation ($secret: String!) { session: signInWithDevice(deviceSecret: $secret) { account { id } } }';
  const { session } = await askGame(server.url, query, { secret: crypto.randomUUID() });
  await page.goto(`/admin/accounts/${session.account.id}`);
  await button(page, 'Unlink').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/ · Device/);
});

test('a dialog asks for no balances that its viewer may not see', async ({ page, admin, server }) => {
  const player = await createPlayer(server.url, 'Teasel');
  const input = { name: 'Givers', permissions: ['players.read', 'economy.grant'] };
  const role = await admin.ask('mutation ($input: RoleInput!) { createRole(input: $input) { id } }', { input });
  await signIn(page, await admin.createStaff(role.createRole.id));
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.postData() ?? ''));
  await page.goto(`/admin/accounts/${player.id}`);
  await button(page, 'More actions').first().click();
  await page.getByRole('menuitem', { name: 'Adjust balance' }).click();
  await expect(page.getByRole('dialog').getByLabel('Character')).toContainText('Wren');
  expect(asked.filter((body) => body.includes('wallets('))).toEqual([]);
});
