import { button, field, publish, save } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';
import { OWNER } from '../support/server.mjs';

test("a studio's collection gets pages and a place in the snapshot", async ({ page, request }) => {
  await page.goto('/admin/');
  await page.getByRole('navigation').getByRole('link', { name: 'Pets' }).click();
  await page.getByRole('link', { name: 'New pet' }).first().click();
  await field(page, 'Name').fill('Biscuit');
  await button(page, 'Create').click();
  await page.getByRole('link', { name: '1 unpublished change' }).click();
  await publish(page, 'Add a pet');
  const { tables } = await (await request.get('/content/snapshot')).json();
  expect(tables.pets).toMatchObject([{ name: 'Biscuit' }]);
});

test('an error appears at its field and keeps the input', async ({ page, admin }) => {
  await page.goto('/admin/content/levels/level-02');
  await field(page, 'Answer').fill('seastar');
  await field(page, 'Number').fill('2.000');
  await button(page, 'Save').click();
  await expect(field(page, 'Number')).toHaveAccessibleDescription(/could be 2 or 2000/);
  await field(page, 'Number').fill('1');
  await button(page, 'Save').click();
  await expect(field(page, 'Number')).toHaveAccessibleDescription(/sunflower/);
  await expect(field(page, 'Answer')).toHaveValue('seastar');
  expect(await admin.pendingCount()).toBe(0);
});

test("a conflict keeps the input and the colleague's edit", async ({ page, admin }) => {
  await page.goto('/admin/content/levels/level-02');
  await field(page, 'Answer').fill('seastar');
  await admin.update('Level', 'level-02', { hint1: 'Theirs' });
  await button(page, 'Save').click();
  await expect(page.getByText('changed this row while you were editing')).toBeVisible();
  await save(page, 'Save on top');
  const { level } = await admin.ask('{ level(id: "level-02") { answer hint1 } }');
  expect(level).toEqual({ answer: 'seastar', hint1: 'Theirs' });
});

test("saving on top keeps a colleague's edit of another question, and names where both have typed", async ({
  page,
  admin,
}) => {
  const read = async () =>
    (await admin.ask('{ chapters(first: 1) { nodes { id questions { prompt options correctIndex } } } }')).chapters
      .nodes[0];
  const { id, questions } = await read();
  const prompts = page.getByRole('textbox', { name: 'Question', exact: true });
  await page.goto(`/admin/content/chapters/${id}`);
  await prompts.nth(0).fill('Mine');
  await prompts.nth(1).fill('Mine too');
  const theirs = questions.map((question, at) => (at > 0 ? { ...question, prompt: `Theirs ${at}` } : question));
  await admin.update('Chapter', id, { questions: theirs });
  await button(page, 'Save').click();
  await expect(page.getByText(/You both changed Questions › 2 › [^;]*\. Saving/)).toBeVisible();
  await expect(prompts.nth(2)).toHaveValue('Theirs 2');
  await save(page, 'Save on top');
  expect((await read()).questions.slice(0, 3).map(({ prompt }) => prompt)).toEqual(['Mine', 'Mine too', 'Theirs 2']);
});

test('an edit that a rollback removed waits on the review page', async ({ page, admin }) => {
  const { liveRelease } = await admin.ask('{ liveRelease { version } }');
  await admin.ask('mutation { createItem(input: { id: "rope", name: "Rope" }) { id } }');
  await admin.publish('A mistake');
  await admin.update('Item', 'rope', { name: 'Long rope' });
  await admin.ask(`mutation { rollback(version: ${liveRelease.version}, reason: "Too early") { version } }`);
  await page.goto('/admin/review');
  await expect(page.getByRole('article', { name: 'Long rope' })).toContainText('removed this row');
  await expect(page.getByText('Nothing to publish')).toBeVisible();
  await button(page, 'Put back in the draft').click();
  await expect(button(page, 'Publish 1 change')).toBeVisible();
  await expect(page.getByText('waits for a decision')).toBeHidden();
});

test('an expired sign-in keeps the input', async ({ page, context, admin }) => {
  await page.goto('/admin/content/levels/level-02');
  await field(page, 'Answer').fill('seastar');
  await context.clearCookies();
  await button(page, 'Save').click();
  await field(page, 'Password').fill(OWNER.password);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(field(page, 'Answer')).toHaveValue('seastar');
  await save(page);
  expect(await admin.pendingCount()).toBe(1);
});

test('leaving a dirty form asks first', async ({ page }) => {
  const overview = page.getByRole('link', { name: 'Overview' });
  await page.goto('/admin/content/levels/level-02');
  await field(page, 'Answer').fill('seastar');
  await overview.click();
  await button(page, 'Keep editing').click();
  await expect(field(page, 'Answer')).toHaveValue('seastar');
  await overview.click();
  await button(page, 'Discard and leave').click();
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
});

test('Duplicate asks about unsaved edits before it makes the copy', async ({ page, admin }) => {
  await page.goto('/admin/content/levels/level-02');
  await field(page, 'Answer').fill('seastar');
  await button(page, 'Duplicate').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await admin.pendingCount()).toBe(0);
  await button(page, 'Discard and duplicate').click();
  await expect(page).not.toHaveURL(/level-02/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await admin.pendingCount()).toBe(1);
});

test("a new row starts from its fields' defaults, also inside an object", async ({ page }) => {
  await page.goto('/admin/content/equipmentBases/new');
  await expect(field(page, 'Attack')).toHaveValue('0');
});

test('a row leads back to its list as that was left', async ({ page }) => {
  await page.goto('/admin/content/growthTiers?sort=-price');
  await button(page, 'Next').click();
  await expect(page.getByText(/^51–100/)).toBeVisible();
  const list = page.url();
  await page.getByRole('table').getByRole('link').first().click();
  await button(page, 'Duplicate').waitFor();
  await page.reload();
  await page.getByRole('main').getByRole('link', { name: 'Tiers', exact: true }).click();
  await expect(page).toHaveURL(list);
});

test('a viewer sees content but no way to change it', async ({ page, admin }) => {
  await admin.update('Level', 'level-02', { answer: 'seastar' });
  await signIn(page, await admin.createStaff('viewer'));
  for (const path of ['content/levels', 'content/levels/level-02', 'review']) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByText('seastar').first()).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Save|Delete|Duplicate|Publish|Discard)\b/ })).toHaveCount(0);
    await expect(page.getByRole('link', { name: 'New level' })).toHaveCount(0);
  }
});

test('the palette finds a row by keyboard, and a player before their ledger', async ({ page, server, admin }) => {
  await page.goto('/admin/');
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('pineapple');
  await expect(page.getByRole('option', { name: /pineapple/, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/levels\/level-28$/);

  const { id, username } = await createPlayer(server.url, 'Yarrow');
  await admin.ask(`mutation {
    adjustBalance(accountId: "${id}", currencyId: "coins", amount: 5, reason: "For ${username}", requestId: "gift") { id }
  }`);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill(username);
  await expect(page.getByRole('option', { name: username, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`accounts/${id}$`));
});
