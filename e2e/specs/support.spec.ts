import { readFile } from 'node:fs/promises';
import { checkAccessibility } from '../support/axe';
import { button, click, field, fill, find } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { connectPlayer, createPlayer, signInPlayer } from '../support/players';
import { selectors } from '../support/selectors.mjs';

async function act(page, name, reason) {
  await click(page, selectors.action(name));
  await fill(page, selectors.reason, reason);
  await click(page, selectors.confirm(name));
}

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await file.path(), 'utf8');
}

test('a support agent finds a player, resets the password and kicks them', async ({ page, server, admin }) => {
  const player = await createPlayer(server.url, 'Marigold');
  const agent = await admin.createStaff('support');
  await page.context().clearCookies();
  await page.goto('/admin/');
  await fill(page, selectors.username, agent.username);
  await fill(page, selectors.password, agent.password);
  await page.keyboard.press('Enter');
  await fill(page, selectors.findPlayer, 'arigol');
  await page.keyboard.press('Enter');
  await click(page, selectors.player(player.username));

  const timeline = await find(page, selectors.timeline);
  await expect(timeline).toContainText(/Created a character.*Changed the email address.*Registered/);
  await expect(page.getByText(player.email)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Wren' })).toBeVisible();
  await field(page, 'New note').fill('Wrote in from the registered address');
  await button(page, 'Add note').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Wrote in from' }).first()).toBeVisible();

  await act(page, 'Reset password', 'Forgot it');
  const password = await (await find(page, selectors.newPassword)).innerText();
  await click(page, selectors.confirm('Done'));
  const { token } = await signInPlayer(server.url, player.username, password);
  const socket = connectPlayer(server.url, token);
  await page.reload();
  await expect(page.getByText('Online', { exact: true })).toBeVisible();
  expect(socket).toEqual({ events: [], closed: false });

  await act(page, 'Kick', 'Please restart the game');
  await expect
    .poll(() => socket)
    .toEqual({ events: [{ kind: 'KICKED', reason: 'Please restart the game' }], closed: true });
  await expect(timeline).toContainText(/Kick.*Please restart the game.*Signed in.*Reset password.*Forgot it/);
});

test('the save editor keeps the digits of a long number', async ({ page, server }) => {
  const { character } = await createPlayer(server.url, 'Rowan');
  await page.goto(`/admin/characters/${character.id}`);
  await page.getByRole('tab', { name: 'Save data' }).click();
  await field(page, 'Save as JSON').fill('{"friend":76561198012345679}');
  await page.getByRole('textbox', { name: 'Reason' }).fill('Lost a friend');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(field(page, 'Save as JSON')).toHaveValue('{\n  "friend": 76561198012345679\n}');
});

test('an edit outlives a save by the game, but not a change to the same field', async ({ page, server, admin }) => {
  const { character } = await createPlayer(server.url, 'Juniper');
  await page.goto(`/admin/characters/${character.id}`);
  await field(page, 'Level').fill('7');
  await page.getByRole('textbox', { name: 'Reason' }).fill('Lost progress');
  await character.save({ tutorialStep: 4 });
  await admin.ask(
    'mutation ($id: ID!, $revision: Int!) { updateCharacter(id: $id, revision: $revision, input: { zone: "East" }, reason: "Moved") { id } }',
    await character.read(),
  );
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await character.read()).toMatchObject({ level: 7, zone: 'East', data: { tutorialStep: 4 } });

  await page.getByRole('tab', { name: 'Save data' }).click();
  await field(page, 'Save as JSON').fill('{"tutorialStep": ');
  await expect(button(page, 'Format')).toBeDisabled();
  await field(page, 'Save as JSON').fill('{"tutorialStep": 9}');
  await page.getByRole('textbox', { name: 'Reason' }).fill('Stuck in the tutorial');
  await character.save({ tutorialStep: 5 });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').getByRole('row', { name: 'tutorialStep 4 5' })).toBeVisible();
  expect((await character.read()).data).toEqual({ tutorialStep: 5 });
  await button(page, 'Save anyway').click();
  await expect.poll(async () => (await character.read()).data).toEqual({ tutorialStep: 9 });

  await page.getByRole('tab', { name: 'Save history' }).click();
  const first = page.getByRole('listitem').filter({ hasText: 'Game client' }).last();
  await first.getByRole('checkbox').check();
  await expect(page.getByRole('row', { name: 'tutorialStep 3 9' })).toBeVisible();
  await button(first, 'Restore').click();
  await field(page.getByRole('dialog'), 'Reason').fill('Wrong player');
  await button(page, 'Restore save').click();
  await expect.poll(async () => (await character.read()).data).toEqual({ tutorialStep: 3 });
});

test('a deleted character is restored from the player page, and the timeline pages', async ({ page, server }) => {
  const player = await createPlayer(server.url, 'Sorrel');
  await player.ask('mutation ($id: ID!) { deleteCharacter(id: $id) { id } }', player.character);
  for (let change = 0; change < 16; change++)
    await player.ask('mutation ($email: String) { setEmail(email: $email) { id } }', { email: change + player.email });
  await page.goto(`/admin/accounts/${player.id}`);
  await act(page, 'Restore character', 'Deleted by a sibling');
  const timeline = page.getByRole('list', { name: 'Timeline' });
  await expect(timeline).toContainText('Deleted by a sibling');
  await expect(button(page, 'Restore character')).toHaveCount(0);
  await expect(timeline).not.toContainText('Registered');
  await button(page, 'Next').click();
  await expect(timeline).toContainText('Registered');
});

test('a filtered list and one player can be exported', async ({ page, server, admin }) => {
  const [player] = await Promise.all([createPlayer(server.url, 'Saffron'), createPlayer(server.url, 'Thistle')]);
  await admin.ask(`mutation {
    adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: 5, reason: "Gift", requestId: "${player.id}") { __typename }
  }`);
  await page.goto(`/admin/accounts?q=${player.username}`);
  const csv = await downloaded(page, button(page, 'Export'));
  expect(csv.trim().split('\n').slice(1)).toEqual([expect.stringContaining(player.username)]);

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill(player.username);
  await expect(page.getByRole('option').first()).toHaveText(player.username);
  await expect(page.getByRole('option', { name: 'Starting balance' }).first()).toBeVisible();
  await page.getByRole('option', { name: player.username }).click();
  await expect(page.getByRole('heading', { name: player.username })).toBeVisible();
  await button(page, 'More actions').first().click();
  const data = await downloaded(page, page.getByRole('menuitem', { name: 'Export data' }));
  expect(JSON.stringify(JSON.parse(data))).toContain(player.email);

  const { createRole } = await admin.ask(`mutation {
    createRole(input: { name: "Clerk", permissions: ["players.read", "players.privacy"] }) { id }
  }`);
  await signIn(page, await admin.createStaff(createRole.id));
  await page.goto(`/admin/accounts/${player.id}`);
  await button(page, 'More actions').first().click();
  await expect(page.getByRole('menuitem', { name: 'Erase account' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'Export data' })).toHaveCount(0);
});

test('the page fits a phone, and shows a viewer no email and no action', async ({ page, server, admin }) => {
  const player = await createPlayer(server.url, 'Bramble');
  await admin.ask('mutation ($id: ID!) { banPlayer(accountId: $id, reason: "Speed hack") { id } }', { id: player.id });
  await test.step('the list fits a laptop, with a long name and an address', async () => {
    await createPlayer(server.url, 'Bramblethornbush');
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('/admin/accounts?q=Bramble');
    await expect(page.getByRole('row', { name: /Bramblethornbush/ })).toBeVisible();
    const list = page.getByRole('group', { name: 'Players', exact: true }).last();
    await expect.poll(() => list.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto(`/admin/accounts/${player.id}`);
  await expect(page.getByRole('alert')).toContainText('Banned for goodSpeed hack');
  await expect(page.getByText(player.email)).toBeVisible();
  await checkAccessibility(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);

  await signIn(page, await admin.createStaff('viewer'));
  await page.goto(`/admin/accounts/${player.id}`);
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Registered');
  await expect(page.getByRole('main')).not.toContainText(/@example\.com|127\.0\.0\.1/);
  await expect(button(page, 'Unban')).toHaveCount(0);
});
