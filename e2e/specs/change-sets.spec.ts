import { askGame } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

const hintOf = async (url: string, id: string, token?: string) =>
  (await askGame(url, '{ levels { id hint1 } }', {}, token)).levels.find((level) => level.id === id).hint1;
const confirm = (page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('a change goes to a tester, is previewed, and reaches everyone once a colleague approves', async ({
  page,
  admin,
  server,
}) => {
  const setPolicy = (approval: string) =>
    admin.ask(`mutation { updateTeamPolicy(input: { approval: ${approval} }) { approval } }`);
  const tester = await createPlayer(server.url, 'tester');
  await admin.update('Level', 'level-21', { hint1: 'For testers' });
  await setPolicy('ALWAYS');
  try {
    await page.goto('/admin/review');
    await expect(button(page, 'Ask for approval')).toBeEnabled();
    await field(page, 'Release note').fill('A clearer hint');
    await button(page, 'Testers first').click();
    await field(page, 'Players 1').fill(tester.username);
    await confirm(page, 'Send to testers');
    await page.getByRole('link', { name: 'A clearer hint' }).click();
    await expect(page.getByText('1 tester is playing with these changes')).toBeVisible();
    expect(await hintOf(server.url, 'level-21', tester.token)).toBe('For testers');
    expect(await hintOf(server.url, 'level-21')).not.toBe('For testers');

    await page.getByRole('link', { name: 'Preview' }).click();
    await field(page, 'Player').fill(tester.username);
    await button(page, 'Show the response').click();
    await expect(page.getByText('playerSnapshot {…}')).toBeVisible();
    await expect(page.getByText('Includes “A clearer hint”.')).toBeVisible();
    await checkAccessibility(page);

    await page.goBack();
    await page.goBack();
    await button(page, 'Ask for approval').click();
    await confirm(page, 'Ask for approval');
    await expect(page.getByText('Another member who may publish must approve this')).toBeVisible();

    const request = page.url();
    await signIn(page, await admin.createStaff('operator'));
    await page.goto(request);
    await button(page, 'Approve and publish').click();
    await expect(page.getByRole('dialog')).toContainText('1 change reaches every player at once');
    await confirm(page, 'Approve');
    await expect(page.getByText(/^Published as version \d+$/)).toBeVisible();
    expect(await hintOf(server.url, 'level-21')).toBe('For testers');
  } finally {
    await setPolicy('NEVER');
  }
});

test('a time after the end of a sale is refused in the dialog', async ({ page, admin }) => {
  await admin.update('MallPrice', 'iron-sword', { salePrice: 30, saleEndsAt: '2099-03-09T00:00:00Z' });
  await page.goto('/admin/review');
  await field(page, 'Release note').fill('Sword sale');
  await button(page, 'Schedule').click();
  await field(page, 'Goes live for everyone').fill('2099-03-10T09:00');
  await confirm(page, 'Schedule');
  await expect(page.getByRole('dialog')).toContainText(/Sale ends.*comes before this change goes live/);
});

test('a scheduled change is on the calendar, is held by a fix, and is withdrawn', async ({ page, admin, server }) => {
  await admin.update('Level', 'level-22', { hint1: 'For the festival' });
  await page.goto('/admin/review');
  await field(page, 'Release note').fill('Festival hints');
  await button(page, 'Schedule').click();
  await field(page, 'Goes live for everyone').fill('2099-03-10T09:00');
  await confirm(page, 'Schedule');
  await expect(page.getByRole('row', { name: /Festival hints/ })).toContainText('Scheduled');

  await page.goto('/admin/calendar?month=2099-03');
  const entry = page.getByRole('link', { name: /Release · Festival hints · Mar 10, 2099/ });
  await expect(entry).toBeVisible();
  await checkAccessibility(page);
  await entry.click();
  await expect(page.getByText('These changes are frozen')).toBeVisible();

  await admin.update('Level', 'level-22', { hint1: 'An urgent fix' });
  await admin.publish('A fix');
  await expect(page.getByText('Another value has been published since')).toBeVisible();
  await expect(button(page, 'Publish to everyone now')).toBeDisabled();
  await checkAccessibility(page);
  await button(page, 'Withdraw').click();
  await field(page, 'Reason').fill('The fix is better');
  await confirm(page, 'Withdraw');
  await expect(page.getByText('Withdrawn by owner')).toBeVisible();
  expect([await hintOf(server.url, 'level-22'), await admin.pendingCount()]).toEqual(['An urgent fix', 0]);
});
