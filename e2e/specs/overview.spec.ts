import { expect, signIn, test } from '../support/fixtures';

test('a support agent gets what the role may read, and a command that works', async ({ page, admin, request }) => {
  const version = await admin.liveVersion();
  await signIn(page, await admin.createStaff('support'));
  await page.goto('/admin/');
  const main = page.getByRole('main');
  await expect(main.getByRole('link', { name: `Version ${version}`, exact: true })).toBeVisible();
  await expect(main.getByRole('link', { name: 'Levels' })).toBeVisible();
  await expect(main.getByRole('link', { name: /Staff|Audit log/ })).toHaveCount(0);

  const command = await main.getByText(/^curl --compressed/).innerText();
  const response = await request.get(command.replace('curl --compressed ', ''));
  expect(await response.json()).toMatchObject({ version });
});
