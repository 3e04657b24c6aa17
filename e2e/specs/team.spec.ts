import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { askGame, connectAdmin } from '../support/api';
import { button, field, openFromMenu } from '../support/console';
import { expect, freshTest, test } from '../support/fixtures';
import { selectors } from '../support/selectors.mjs';
import { OWNER } from '../support/server.mjs';

const dialog = (page: Page) => page.getByRole('dialog');
const confirm = (page: Page, name: string) => dialog(page).getByRole('button', { name, exact: true }).click();

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

async function enrol(page: Page, password: string) {
  await field(page, 'Current password').last().fill(password);
  await button(page, 'Continue').click();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await field(page, 'Code').fill(new TOTP({ secret: await page.locator('code').innerText() }).generate());
  await button(page, 'Turn on').click();
  const recoveryCode = await page
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .first()
    .innerText();
  await button(page, 'I have saved them').click();
  return recoveryCode;
}

test('an owner makes a role and invites someone, who chooses a password', async ({ page }) => {
  await page.goto('/admin/roles');
  await button(page, 'Create role').click();
  await field(page, 'Name').fill('Proofreader');
  await field(page, 'See content and releases').check();
  await expectAccessible(page);
  await confirm(page, 'Create role');
  await page.getByRole('link', { name: 'Proofreader' }).click();
  await button(page, 'Edit role').click();
  await expect(field(page, 'See content and releases')).toBeChecked();
  await field(page, 'Read the audit log').check();
  await confirm(page, 'Edit role');
  await expect(dialog(page)).toHaveCount(0);

  await page.getByRole('link', { name: 'Staff', exact: true }).click();
  await button(page, 'Invite member').click();
  await field(page, 'Username').fill('proofreader');
  await dialog(page).getByLabel('Role').click();
  await page.getByRole('option', { name: 'Proofreader' }).click();
  await confirm(page, 'Invite member');
  const link = await dialog(page).locator('code').innerText();

  await page.goto(link);
  await field(page, 'Password').fill('a password of my own');
  await button(page, 'Save and sign in').click();
  await openFromMenu(page, selectors.menuItem('Audit log'));
  await expect(page.getByRole('row', { name: /Invite member/ }).first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Staff', exact: true })).toHaveCount(0);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test('the audit log finds a player by support code, and links to them by name', async ({ page, admin, server }) => {
  const { register } = await askGame(
    server.url,
    'mutation { register(username: "Audited", password: "a player password") { token account { id supportCode } } }',
  );
  const { id, supportCode } = register.account;
  const create = 'mutation { createCharacter(input: { name: "Quill" }) { id } }';
  const { createCharacter } = await askGame(server.url, create, {}, register.token);
  await admin.ask(`mutation {
    deleteCharacter(id: "${createCharacter.id}", reason: "Asked by the player") { id }
    sendMail(input: { title: "Sorry", body: "Sorry", audience: { players: ["Audited"] } }, requestId: "audited") { id }
    kickPlayer(accountId: "${id}", reason: "Stuck") { id }
  }`);

  await page.goto('/admin/audit-logs');
  await page.getByRole('searchbox').fill(supportCode);
  await expect(page.getByRole('row')).toHaveCount(4);
  const deletion = page.getByRole('row', { name: /Delete character/ });
  await expect(deletion.getByRole('link', { name: 'Quill' })).toBeVisible();
  await deletion.getByRole('link', { name: 'Audited' }).click();
  await page.getByRole('tab', { name: 'Audit log' }).click();
  await expect(page.getByRole('tabpanel').getByText('Send mail')).toBeVisible();
});

test('an API key is shown once, and works until it is revoked', async ({ page, request }) => {
  await page.goto('/admin/api-keys');
  await button(page, 'Create API key').click();
  await field(page, 'Name').fill('Build server');
  await field(page, 'See content and releases').check();
  await confirm(page, 'Create API key');
  const headers = { authorization: `Bearer ${await dialog(page).locator('code').innerText()}` };
  const ask = async () =>
    (await request.post('/admin/graphql', { headers, data: { query: '{ viewer { username } }' } })).json();
  await confirm(page, 'Done');
  expect((await ask()).data.viewer.username).toBe('Build server');

  await page.getByRole('link', { name: 'Build server' }).click();
  await button(page, 'Revoke API key').click();
  await field(page, 'Reason').fill('Replaced');
  await confirm(page, 'Revoke API key');
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, 'Revoke API key')).toHaveCount(0);
  expect((await ask()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
});

freshTest('an owner requires two-step sign-in, and a member is led to set it up', async ({ page, server }) => {
  await page.goto(/one-time link: (\S+)/.exec(server.output)?.[1] ?? '');
  await field(page, 'Username').fill(OWNER.username);
  await field(page, 'Password').fill(OWNER.password);
  await page.getByLabel('Start with the sample game').uncheck();
  await button(page, 'Create owner').click();
  await button(page, 'Account menu').click();
  const member = await (await connectAdmin(server.url)).createStaff('viewer');
  await page.getByRole('menuitem', { name: 'My account' }).click();
  await button(page, 'Set up').click();
  await enrol(page, OWNER.password);
  await expect(page.getByText('10 recovery codes left.')).toBeVisible();
  await expectAccessible(page);
  await openFromMenu(page, selectors.menuItem('Team policy'));
  await field(page, 'Require two-step sign-in').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Policy saved')).toBeVisible();

  await page.context().clearCookies();
  async function givePassword() {
    await field(page, 'Username').fill(member.username);
    await field(page, 'Password').fill(member.password);
    await button(page, 'Sign in').click();
  }
  await page.goto(`${server.url}/admin/audit-logs`);
  await givePassword();
  const recoveryCode = await enrol(page, member.password);
  await expect(page.getByRole('heading', { name: 'Audit log' })).toBeVisible();

  await button(page, 'Account menu').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await givePassword();
  await field(page, 'Code').fill('not a code');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('The code is wrong, or was already used.');
  await field(page, 'Code').fill(recoveryCode);
  await button(page, 'Sign in').click();
  await expect(button(page, 'Account menu')).toBeVisible();
});
