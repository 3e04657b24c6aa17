import { once } from 'node:events';
import { createServer } from 'node:http';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, test } from '../support/fixtures';

test('an owner adds a webhook, sees its test fail, and retries it from the jobs page', async ({ page }) => {
  let status = 404;
  const receiver = createServer((_request, response) => response.writeHead(status).end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const dialog = page.getByRole('dialog');
  try {
    const response = await page.goto('/admin/webhooks');
    expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none';script-src 'self';/);
    await button(page, 'Add webhook').click();
    await field(page, 'Name').fill('Team chat');
    await field(page, 'Address').fill(`http://127.0.0.1:${receiver.address().port}/hook`);
    await field(page, 'Publish').uncheck();
    await button(dialog, 'Add webhook').click();
    await expect(dialog.getByText(/^whsec_/)).toBeVisible();
    await button(dialog, 'Done').click();

    await page.getByRole('link', { name: 'Team chat' }).click();
    await button(page, 'Send a test').click();
    await button(dialog, 'Send a test').click();
    await expect(page.getByRole('row', { name: /A test from Castellan.*Failed.*404/ })).toBeVisible();

    status = 204;
    await page.getByRole('link', { name: 'Jobs', exact: true }).click();
    const job = page.getByRole('row', { name: /Team chat: A test/ });
    await expect(job).toContainText('Refused (HTTP 404)');
    await checkAccessibility(page);
    await job.getByRole('checkbox').check();
    await button(page, 'Retry').click();
    await button(dialog, 'Retry').click();
    await expect(job).not.toContainText('Failed');

    await page.goto('/admin/webhooks');
    await page.getByRole('link', { name: 'Team chat' }).click();
    await expect(page.getByRole('row', { name: /A test from Castellan.*Delivered/ })).toBeVisible();
    await button(page, 'More actions').first().click();
    await page.getByRole('menuitem', { name: 'Delete webhook' }).click();
    await field(page, 'Reason').fill('Only a trial');
    await button(dialog, 'Delete webhook').click();
    await expect(dialog).toBeHidden();
  } finally {
    receiver.close();
  }
});

test('the scripts of the console and of the example game are sent compressed', async ({ request }) => {
  const [script] = /\/admin\/assets\/[\w-]+\.js/.exec(await (await request.get('/admin/')).text());
  for (const path of [script, '/play/main.js']) {
    const get = (encoding: string) => request.get(path, { headers: { 'accept-encoding': encoding } });
    const plain = await get('identity');
    for (const encoding of ['br', 'gzip']) {
      const response = await get(encoding);
      const { 'content-type': type, 'cache-control': caching } = plain.headers();
      expect(response.headers()).toMatchObject({
        'content-encoding': encoding,
        'content-type': type,
        'cache-control': caching,
      });
      expect(await response.text()).toBe(await plain.text());
    }
  }
});
