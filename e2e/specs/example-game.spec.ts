import { checkAccessibility } from '../support/axe';
import { button, field, publish, save } from '../support/console';
import { balance, guess, heading, openGame, tab } from '../support/example-game';
import { expect, test } from '../support/fixtures';

test('an edit reaches the game without a reload, and the play reaches the charts', async ({ page, context, admin }) => {
  const funnel = async () => (await admin.ask('{ levelFunnel { started cleared } }')).levelFunnel[0];
  const before = await funnel();
  await page.goto('/admin/');
  const link = await page.getByRole('link', { name: 'Example game' }).getAttribute('href');

  const game = await context.newPage();
  const complaints: string[] = [];
  game.on('pageerror', (error) => complaints.push(error.message));
  game.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  game.on('response', async (response) => {
    const isWorld =
      response.url().includes('/play/') && /matchmake|\.camera/.test(await response.text().catch(() => ''));
    if (isWorld) complaints.push(`${response.url()} is loaded although the world is off`);
  });
  const preloaded = game.waitForRequest(/level-02\.svg/);
  await openGame(game, link);
  await preloaded;
  await game.getByRole('textbox').fill('still here');

  await page.getByRole('navigation').getByRole('link', { name: 'Levels', exact: true }).click();
  await page.getByRole('link', { name: 'sunflower', exact: true }).click();
  await field(page, 'First hint').fill('It turns to face the light.');
  await save(page);
  await page.getByRole('link', { name: '1 unpublished change' }).click();
  await publish(page, 'A better hint');
  await expect(game.getByText('It turns to face the light.')).toBeVisible();
  await expect(game.getByRole('textbox')).toHaveValue('still here');

  await guess(game, 'daisy');
  await expect(game.getByText('Not that one')).toBeVisible();
  await game.getByRole('button', { name: 'Show hint 2' }).click();
  await expect(balance(game, 'Lives')).toHaveText('9');
  await checkAccessibility(game);
  await guess(game, 'sunflower');
  await game.getByRole('link', { name: 'Next level' }).click();
  await expect(heading(game, 'Level 2')).toBeVisible();
  await expect(balance(game, 'Lives')).toHaveText('10');
  expect(complaints).toEqual([]);

  await expect.poll(funnel, { intervals: [200] }).toEqual({ started: before.started + 1, cleared: before.cleared + 1 });
  await page.getByRole('navigation').getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('searchbox', { name: 'Find a level' }).fill('sunflower');
  const cells = page.getByRole('row', { name: 'Level 1 · sunflower' }).getByRole('cell');
  await expect(cells.nth(1)).toHaveText(String(before.started + 1));
  await expect(cells.nth(4)).toHaveText(/^[1-9]/);
});

test('a guest fights, claims a gift, shops, studies and reads the news', async ({ page: game, admin, request }) => {
  const policy = (await request.get('/play/')).headers()['content-security-policy'];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toContain('unsafe');

  const id = await openGame(game, '/play/#/puzzle/level-05');
  await expect(game.getByText('You have not reached this level yet.')).toBeVisible();
  await tab(game, 'Adventure').click();
  await button(game, 'Fight Meadow Slime').click();
  await button(game, 'Cot').click();
  await button(game, 'Continue').click();
  await button(game, 'Rest to heal').click();
  await expect(button(game, 'Rest to heal')).toBeHidden();
  await button(game, 'Fight Meadow Slime').click();
  // The second click lands on the next question, which it must not answer.
  await button(game, 'Hat').dblclick({ delay: 300 });
  for (const option of ['Cold', 'E']) await button(game, option).click();
  await button(game, 'Continue').click();
  await expect(balance(game, 'Coins')).toHaveText('10');

  await admin.ask('mutation ($input: SendMailInput!, $id: ID!) { sendMail(input: $input, requestId: $id) { id } }', {
    id,
    input: {
      ...{ title: 'A gift', body: 'For you', audience: { players: [id] } },
      reward: { currencies: [{ currencyId: 'coins', amount: 12 }] },
    },
  });
  await tab(game, 'Inbox unread').click();
  await game.getByText('A gift', { exact: true }).click();
  await button(game, 'Claim').dblclick({ delay: 150 });
  await expect(balance(game, 'Coins')).toHaveText('22');
  await expect(button(game, 'Delete')).toBeVisible();

  await tab(game, 'Mall').click();
  await game.getByRole('button', { name: 'Life Potion' }).click();
  await game.getByRole('button', { name: /^Pay/ }).click();
  await button(game, 'Use').click();
  await expect(balance(game, 'Lives')).toHaveText('11');

  await tab(game, 'Adventure').click();
  await game.getByRole('button', { name: 'Enrol' }).first().click();
  for (const option of ['Notebook', 'Coat', 'Pot']) await field(game, option).check();
  await button(game, 'Hand in').click();
  await expect(heading(game, 'All correct!')).toBeVisible();
  await expect(balance(game, 'Coins')).toHaveText('0');

  await button(game, 'Settings').click();
  await field(game, 'Dark').check();
  await field(game, '简体中文').check();
  await button(game, '关闭').click();
  await expect(balance(game, '硬币')).toHaveText('0');
  await tab(game, '公告 未读').click();
  const welcome = game.getByRole('group').filter({ hasText: '欢迎来到示例游戏' });
  await expect(welcome.getByRole('img', { name: '未读' })).toBeVisible();
  await welcome.click();
  await expect(welcome.getByRole('img', { name: '未读' })).toBeHidden();
  await checkAccessibility(game);
});

test('maintenance, a kick and a ban each have a screen and a way back', async ({ page: game, admin }) => {
  // As in Cocos, so that the library falls back on XMLHttpRequest.
  await game.addInitScript('delete window.fetch');
  const id = await openGame(game);
  const sanction = (name: string, reason: string) =>
    admin.ask(`mutation { ${name}(accountId: "${id}", reason: "${reason}") { id } }`);

  await admin.ask('mutation { startMaintenance(input: { title: "Upgrade", body: "New levels are coming." }) { id } }');
  try {
    await expect(game.getByText('New levels are coming.')).toBeVisible();
  } finally {
    await admin.ask('mutation { endMaintenance { id } }');
  }
  await button(game, 'Try again').click();
  await expect(heading(game, 'Level 1')).toBeVisible();

  await sanction('kickPlayer', 'Take a break');
  await expect(heading(game, 'You were removed from the game')).toBeVisible();
  await expect(game.getByText('Take a break')).toBeVisible();
  await button(game, 'Sign in again').click();
  await expect(heading(game, 'Level 1')).toBeVisible();

  await sanction('banPlayer', 'Cheating');
  await expect(heading(game, 'This account is banned')).toBeVisible();
  await game.reload();
  await expect(game.getByText('Cheating')).toBeVisible();
  await sanction('unbanPlayer', 'A mistake');
  await button(game, 'Try again').click();
  await expect(heading(game, 'Level 1')).toBeVisible();
});
