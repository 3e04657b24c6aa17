import { askGame } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, openFromMenu } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { selectors } from '../support/selectors.mjs';
import { createPlayer } from '../support/players';
import { attachCoins, inboxOf, writeMessage } from './outage-steps';

const open = (page, name) => openFromMenu(page, selectors.menuItem(name));
const claim = (player, mail) => player.ask('mutation ($id: ID!) { claimMail(id: $id) { id } }', mail);

async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function coinsOf(player) {
  const { playerSnapshot } = await player.ask('{ playerSnapshot { balances { currencyId amount } } }');
  return playerSnapshot.balances.find(({ currencyId }) => currencyId === 'coins').amount;
}

// The worker's next test shares this server, and must find the game open.
test.afterEach(async ({ server, admin }) => {
  const { status } = await askGame(server.url, '{ status { maintenance { title } } }');
  if (status.maintenance) await admin.ask('mutation { endMaintenance { id } }');
});

test('an operator handles an outage and compensates each affected player once', async ({ page, server, admin }) => {
  const affected = [await createPlayer(server.url, 'Early'), await createPlayer(server.url, 'Eager')];
  await signIn(page, await admin.createStaff('operator'));
  await page.goto('/admin/');
  await open(page, 'Maintenance');
  await confirm(page, 'Start maintenance');
  for (const player of affected) await expect(coinsOf(player)).rejects.toThrow('MAINTENANCE');

  await open(page, 'Announcements');
  await page.getByRole('link', { name: 'New announcement' }).click();
  await writeMessage(page, 'We are repairing the servers');
  await button(page, 'Create').click();
  await expect
    .poll(async () => (await affected[0].ask('{ announcements { title } }')).announcements)
    .toContainEqual({ title: 'We are repairing the servers' });
  await expect(page).not.toHaveURL(/\/new$/);

  await open(page, 'Maintenance');
  await test.step("it does not end a colleague's longer maintenance unseen", async () => {
    const dialog = page.getByRole('dialog');
    await button(page, 'End maintenance').click();
    await expect(dialog).toContainText('Someone ends it');
    const { id } = (await admin.ask('{ maintenance { current { id } } }')).maintenance.current;
    await admin.ask(`mutation { updateMaintenance(id: "${id}", input: { title: "Part two", body: "Soon" }) { id } }`);
    await button(dialog, 'End maintenance').click();
    await expect(dialog).toContainText(/The game stays closed.*Part two/);
    await button(dialog, 'End maintenance').click();
    await expect(dialog).toBeHidden();
  });
  const latecomer = await createPlayer(server.url, 'Late');
  await page.getByRole('link', { name: 'Compensate players' }).first().click();
  await expect(page.getByRole('radio', { name: 'A filter' })).toBeChecked();
  await expect(field(page, 'Active between: From')).not.toHaveValue('');
  await writeMessage(page, 'Sorry for the outage');
  await attachCoins(page, 200);
  await checkAccessibility(page);
  await button(page, 'Review and send').click();
  const send = page.getByRole('button', { name: /^Send to \d+ players$/ });
  await expect(send).toBeEnabled();
  const maintenanceId = new URL(page.url()).searchParams.get('maintenance');
  const reward = { currencies: [{ currencyId: 'coins', amount: 1 }] };
  await admin.ask('mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "colleague") { id } }', {
    input: { title: 'A small gift', body: 'Sorry', audience: { players: [affected[0].id] }, reward, maintenanceId },
  });
  await affected[0].ask('mutation { claimAllMail { hasMore } }');
  await send.click();
  await expect(page.getByRole('dialog')).toContainText('Nothing was sent');
  await expect(send).toBeDisabled();
  await field(page, 'Send these attachments as well').check();
  await send.dblclick();
  await expect(page.getByRole('heading', { name: 'Sorry for the outage' })).toBeVisible();

  for (const player of affected) {
    const before = await coinsOf(player);
    const [mail, ...copies] = await inboxOf(player, 'Sorry for the outage');
    await Promise.all([claim(player, mail), claim(player, mail)]);
    await player.ask('mutation { claimAllMail { hasMore } }');
    expect([copies, await coinsOf(player)]).toEqual([[], before + 200]);
    await expect(claim(latecomer, mail)).rejects.toThrow('NOT_FOUND');
  }
  await page.reload();
  await expect(page.getByRole('row', { name: /Coins/ }).getByRole('cell').last()).toHaveText('400');
  await open(page, 'Maintenance');
  await expect(page.getByRole('link', { name: /^Compensated by/ })).toBeVisible();
});
