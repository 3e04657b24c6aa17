import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

test("support edits a player's state, past a wrong value and a newer revision", async ({ page, server, admin }) => {
  const player = await createPlayer(server.url, 'Yarrow');
  const about = `accountId: "${player.id}", reason: "Set up"`;
  await signIn(page, await admin.createStaff('support'));
  await page.goto(`/admin/accounts/${player.id}?tab=progress`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Add relic').click();
  await dialog.getByRole('combobox', { name: 'Item' }).click();
  await page.getByRole('option', { name: /Iron Sword/ }).click();
  await field(dialog, 'Reason').fill('Lost in the outage');
  await button(dialog, 'Add relic').click();
  const row = page.getByRole('table', { name: 'Relics' }).getByRole('row', { name: /Iron Sword/ });
  await expect(row.locator('img')).toBeVisible();
  await checkAccessibility(page);

  await row.getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Edit relic' }).click();
  await field(dialog, 'Charges').fill('10');
  await field(dialog, 'Reason').fill('Ticket 7');
  await button(dialog, 'Edit relic').click();
  await expect(field(dialog, 'Charges')).toHaveAccessibleDescription(/at most 9/);
  await admin.ask(`mutation { updateRelic(${about}, id: "iron-sword", revision: 1, input: { charges: 3 }) { id } }`);
  await field(dialog, 'Charges').fill('5');
  await button(dialog, 'Edit relic').click();
  await expect(dialog).toContainText(/Charges\D*1\D*3/);
  await button(dialog, 'Edit relic').click();
  await expect(dialog).toHaveCount(0);

  await button(page, 'Edit streak').click();
  await field(dialog, 'Days').fill('12');
  await field(dialog, 'Reason').fill('Was in hospital');
  await button(dialog, 'Edit streak').click();
  await expect(dialog).toHaveCount(0);
  expect(await player.ask('{ relics { id charges } streak { days } }')).toEqual({
    relics: [{ id: 'iron-sword', charges: 5 }],
    streak: { days: 12 },
  });
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ticket 7' })).toContainText(/Iron Sword.*Charges3→5/);
});

test('staff who cannot edit see inside a list', async ({ page, server, admin }) => {
  const { id } = await createPlayer(server.url, 'Sorrel');
  const input = '{ id: "iron-sword", runes: [{ word: "Ember", might: 7 }] }';
  await admin.ask(`mutation { createRelic(accountId: "${id}", reason: "Set up", input: ${input}) { id } }`);
  await signIn(page, await admin.createStaff('viewer'));
  await page.goto(`/admin/accounts/${id}?tab=progress`);
  await button(page, 'Show Runes in full').click();
  await expect(page.getByRole('dialog', { name: 'Runes' })).toContainText(/Word\s*Ember\s*Might\s*7/);
});
