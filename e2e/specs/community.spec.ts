import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

async function act(page, name, values) {
  await button(page, name).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) await field(dialog, label).fill(value);
  await button(dialog, name).click();
  await expect(dialog).toHaveCount(0);
}

test('support reads a report with its history, and renames the character', async ({ page, server, admin }) => {
  const [reporter, target] = await Promise.all(['Tansy', 'Burdock'].map((name) => createPlayer(server.url, name)));
  await reporter.ask(
    `mutation { reportCharacter(otherId: "${target.character.id}", category: NAME, text: "Poses as staff") }`,
  );
  await admin.ask(`mutation { addStaffNote(accountId: "${target.id}", text: "Asked twice to change it") { id } }`);
  await admin.ask(`mutation { kickPlayer(accountId: "${target.id}", reason: "Flooded the chat") { id } }`);
  await signIn(page, await admin.createStaff('support'));
  await page.goto('/admin/reports');
  await page
    .getByRole('row', { name: /Poses as staff/ })
    .getByRole('link')
    .click();

  await expect(page.getByRole('table', { name: 'Notes' })).toContainText('Asked twice to change it');
  await expect(page.getByRole('table', { name: 'Sanctions' })).toContainText('Flooded the chat');
  await checkAccessibility(page);
  await act(page, 'Rename', { 'New name': 'Sparrow', Reason: 'Misleading name' });
  await expect(page.getByRole('table', { name: 'Sanctions' })).toContainText('Misleading name');
  await expect(button(page, 'Dismiss')).toHaveCount(0);

  await page.getByRole('link', { name: reporter.username }).click();
  await page.getByRole('tab', { name: 'Community' }).click();
  await expect(page.getByRole('table', { name: 'Reports by this player' })).toContainText('Renamed');
});

test('a guild shows its roster, and is renamed and disbanded', async ({ page, server }) => {
  const leader = await createPlayer(server.url, 'Sorrel');
  const { createGuild } = await leader.ask(`mutation { createGuild(name: "${leader.username}") { id } }`);
  await page.goto(`/admin/guilds/${createGuild.id}`);
  await expect(page.getByRole('table', { name: 'Roster' })).toContainText(
    new RegExp(`Wren.*${leader.username}.*Leader`),
  );
  await act(page, 'Rename', { Name: 'Lantern Keepers', Reason: 'Held a username' });
  await expect(page.getByRole('heading', { name: 'Lantern Keepers' })).toBeVisible();
  await act(page, 'Disband', { Reason: 'Abandoned' });
  await expect(page).toHaveURL(/\/admin\/guilds$/);
  expect((await leader.ask('{ myGuild { id } }')).myGuild).toBeNull();
});
