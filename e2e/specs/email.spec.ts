import { SMTPServer } from 'smtp-server';
import { connectAdmin } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, freshTest, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';
import { OWNER, Server } from '../support/server.mjs';

test('without SMTP_URL the page says how to set it', async ({ page }) => {
  await page.goto('/admin/email-deliveries');
  await expect(page.getByRole('alert')).toContainText('SMTP_URL=smtp://');
  await checkAccessibility(page);
  await page.getByRole('link', { name: 'Write email' }).click();
  await expect(button(page, 'Send email')).toBeDisabled();
});

freshTest('a template is written, filled in and sent to a player', async ({ page }) => {
  const recipients = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      recipients.push(...envelope.rcptTo.map(({ address }) => address));
      stream.resume().on('end', done);
    },
  });
  smtp.on('error', () => undefined);
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  const server = await Server.start({ env: { SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` } });
  try {
    const player = await createPlayer(server.url, 'Juniper');
    await signIn(page, OWNER, server.url);
    await page.goto(`${server.url}/admin/email-templates`);
    await button(page, 'Create template').click();
    await field(page, 'Name').fill('Welcome');
    await field(page, 'Subject').fill('Welcome, {{name}}');
    await field(page, 'Body').fill('Hello {{name}}');
    await button(page.getByRole('dialog'), 'Create template').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.goto(`${server.url}/admin/email-templates`);
    await page.getByRole('link', { name: 'Welcome' }).click();
    await page.getByRole('link', { name: 'Use template' }).click();

    await field(page, 'Player').fill(player.username);
    await expect(field(page, 'name')).toBeVisible();
    await button(page, 'Send email').click();
    await expect(page.getByRole('alert')).toHaveText('This is required.');
    await field(page, 'name').fill('<b>Juniper</b>');
    await expect(page.frameLocator('iframe').getByText('Hello <b>Juniper</b>')).toBeVisible();
    await button(page, 'Send email').click();
    await expect(page.getByRole('definition').filter({ hasText: /^Sent$/ })).toBeVisible();
    expect(recipients).toEqual([player.email]);

    await page.getByRole('link', { name: player.username, exact: true }).click();
    await expect(page.getByRole('link', { name: 'Welcome, <b>Juniper</b>' })).toBeVisible();
    await page.getByRole('link', { name: 'Email', exact: true }).click();
    await expect(field(page, 'Player')).toHaveValue(player.username);

    await signIn(page, await (await connectAdmin(server.url)).createStaff('operator'), server.url);
    await page.goto(`${server.url}/admin/email-deliveries`);
    await expect(page.getByRole('cell', { name: player.username, exact: true })).toBeVisible();
  } finally {
    await server.dispose();
    smtp.close();
  }
});
