import { askGame } from '../support/api';
import { button, field, publish } from '../support/console';
import { expect, test } from '../support/fixtures';

test('a draft that moved is shown again, and the note is kept', async ({ page, admin }) => {
  await admin.update('Level', 'level-10', { hint1: 'Reviewed' });
  await page.goto('/admin/review');
  await field(page, 'Release note').fill('Better hints');
  await admin.update('Level', 'level-11', { hint1: 'Not reviewed' });
  await button(page, 'Publish 1 change').click();
  await expect(page.getByText('The draft changed while you were reviewing')).toBeVisible();
  await expect(field(page, 'Release note')).toHaveValue('Better hints');
  await expect(button(page, 'Publish 2 changes')).toBeEnabled();
  expect(await admin.pendingCount()).toBe(2);
});

test('a selection from a later page is published, and the rest discarded', async ({ page, admin, server }) => {
  for (let number = 1; number <= 30; number++)
    await admin.update('Level', `level-${String(number).padStart(2, '0')}`, { hint1: 'Reworded' });
  await page.goto('/admin/review');
  await button(page, 'Next').click();
  await page.getByRole('checkbox', { name: 'Select carpet' }).check();
  await publish(page, 'One hint');
  await button(page, 'Discard all').click();
  await button(page, 'Discard 29 changes').click();
  await expect(page.getByText('Nothing to publish')).toBeVisible();
  const { levels } = await askGame(server.url, '{ levels { id hint1 } }');
  expect(levels.filter((level) => level.hint1 === 'Reworded')).toMatchObject([{ id: 'level-30' }]);
});

test('a selection that lacks a row it needs is blocked, with a link to the error', async ({ page, admin }) => {
  await admin.ask('mutation { createItem(input: { id: "lamp", name: "Lamp", maxStack: 1 }) { id } }');
  await admin.update('MallPrice', 'oak-shield', { itemId: 'lamp' });
  await page.goto('/admin/review');
  await page.getByRole('checkbox', { name: 'Select Oak Shield' }).check();
  await expect(page.getByText('1 error blocks publishing').first()).toBeVisible();
  await expect(button(page, 'Publish 1 change')).toBeDisabled();
  await page.getByRole('alert').getByRole('link').click();
  await expect(page.getByRole('article', { name: 'Oak Shield' })).toBeFocused();
});

test('two releases are compared, and the mistake is rolled back', async ({ page, admin, server }) => {
  const { revision } = (await admin.ask('{ gameSettings { revision } }')).gameSettings;
  await admin.ask(
    `mutation { updateGameSettings(revision: ${revision}, input: { revealPuzzleAnswers: true }) { id } }`,
  );
  const good = await admin.publish('Grading offline');
  await admin.update('Level', 'level-05', { answer: 'mistake' });
  const bad = await admin.publish('A mistake');
  await page.goto('/admin/releases');
  for (const version of [bad, good]) await field(page, `Select version ${version}`).check();
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page).toHaveURL(`/admin/releases/compare?from=${good}&to=${bad}`);
  await expect(page.getByRole('article', { name: 'mistake' })).toContainText('rainbow');

  await page.goto(`/admin/releases/${good}`);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/admin/graphql', async (route) => {
    if (route.request().postDataJSON().operationName === 'rollbackForecast') await answered;
    await route.continue();
  });
  await button(page, 'Roll back to this version').click();
  await expect(button(page, 'Roll back')).toBeDisabled();
  answer();
  await expect(page.getByRole('dialog')).toContainText('1 row will change for players');
  await button(page, 'Roll back').click();
  await expect(field(page, 'Reason')).toHaveAccessibleDescription('Say why you are rolling back.');
  await field(page, 'Reason').fill('Wrong answer');

  await admin.update('Level', 'level-06', { hint3: 'A better hint' });
  const newer = await admin.publish('Better hints');
  await button(page, 'Roll back').click();
  await expect(page.getByRole('dialog')).toContainText(`version ${newer} has gone live`);
  await expect(page.getByRole('dialog')).toContainText(/Undoes 2 releases.*Better hints.*A mistake.*2 rows.*rainbow/);
  expect(await admin.liveVersion()).toBe(newer);
  await button(page, 'Roll back').click();
  await expect(page.getByText(`Restores version ${good}`)).toBeVisible();
  expect((await askGame(server.url, '{ levels { answer } }')).levels[4].answer).toBe('rainbow');
});
