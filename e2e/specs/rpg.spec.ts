import { checkAccessibility } from '../support/axe';
import { button, field, save } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';
import { Server } from '../support/server.mjs';

test('a piece is dragged, nudged and mirrored into the draft, and the review names the facing', async ({
  page,
  admin,
}) => {
  await page.goto('/admin/content/equipmentBases/copper-blade');
  const piece = page.getByRole('application', { name: 'The piece, facing South' });
  await expect(piece.locator('..').locator('img')).toHaveCount(2);
  await piece.hover();
  const [box, stage] = [await piece.boundingBox(), await piece.locator('..').boundingBox()];
  // The stage is 320 of the figure's pixels across.
  const pixel = stage.width / 320;
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 66 * pixel, box.y + box.height / 2 - 20 * pixel, { steps: 2 });
  await page.mouse.up();
  for (const key of ['ArrowRight', '=', ']']) await page.keyboard.press(key);
  await expect(field(page, 'Offset right')).toHaveValue('21');
  await button(page, 'North').click();
  await button(page, 'Mirror from').click();
  await page.getByRole('menuitem', { name: 'South', exact: true }).click();
  await checkAccessibility(page);
  await save(page);

  const { row } = await admin.ask(
    '{ row: equipmentBase(id: "copper-blade") { placements { facing offsetX offsetY scale rotation } } }',
  );
  expect([row.placements[0], row.placements[4]]).toEqual([
    { facing: 'S', offsetX: 21, offsetY: -24, scale: 0.81, rotation: -10 },
    { facing: 'N', offsetX: -21, offsetY: -24, scale: 0.81, rotation: 10 },
  ]);
  await page
    .getByRole('link', { name: /1 (unpublished )?change/ })
    .first()
    .click();
  await expect(page.getByRole('article', { name: 'Copper Blade' })).toContainText(/South › Offset right.*-46.*21/);
});

test("a character is edited by name through a conflict, and the game's sheet agrees", async ({
  page,
  server,
  admin,
}) => {
  const player = await createPlayer(server.url, 'Yarrow');
  const { id } = player.character;
  const read = async () =>
    (
      await player.ask(
        `{ character(id: "${id}") { sheet { level combatPower equipment { itemId } skills { skillId level } tiers { tier } } } }`,
      )
    ).character.sheet;
  await admin.ask(
    `mutation { grantReward(accountId: "${player.id}", reward: { currencies: [{ currencyId: "silver", amount: 30 }] }, reason: "Test", requestId: "${id}") { id } }`,
  );
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/admin/characters/${id}?tab=equipment`);
  const sheet = page.getByRole('tabpanel', { name: 'Equipment and growth' });
  const pick = async (label, name) => {
    await sheet.getByRole('combobox', { name: label }).click();
    await page.getByPlaceholder('Search').last().fill(name);
    await page.getByRole('option', { name }).click();
  };
  const power = sheet.getByRole('status').filter({ hasText: 'Combat power' });

  await field(sheet, 'Level').fill('999');
  await expect(field(sheet, 'Level')).toHaveAttribute('aria-invalid', 'true');
  await field(sheet, 'Level').fill('20');
  await sheet.getByRole('combobox', { name: 'Add a skill' }).click();
  await expect(page.getByRole('option', { name: 'Ink Bolt' })).toBeVisible();
  await expect(page.getByRole('option', { name: 'Hush' }), 'it has no levels').toHaveCount(0);
  await page.keyboard.press('Escape');
  await pick('Add a skill', 'Second Wind');
  await sheet.getByRole('combobox', { name: 'Second Wind' }).selectOption('Level 3');
  await sheet.getByRole('combobox', { name: 'Rank' }).selectOption('12 · Lookout II');
  await pick('Head', 'Fine Jade Helm of Dusk');
  await field(sheet, 'Reason').fill('Lost in an outage');
  // On a slow machine, the second click comes before the browser has had an idle moment.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  for (let round = 0; round < 3; round++) {
    for (const name of ['Overview', 'Equipment and growth']) await page.getByRole('tab', { name }).click();
    await expect(page).toHaveURL(/tab=equipment$/);
  }
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await expect(field(sheet, 'Level')).toHaveValue('20');
  await expect(field(sheet, 'Reason')).toHaveValue('Lost in an outage');
  await expect(power).toContainText('+');
  await checkAccessibility(page);

  // The player moves on meanwhile: a save raises the revision, and a purchase does not.
  await player.character.save({ tutorialStep: 4 });
  await player.ask(`mutation { buyNextTier(characterId: "${id}", lineId: "rank", requestId: "first") { level } }`);
  await button(sheet, 'Save').click();
  await expect(sheet).toContainText('Changed meanwhile to 1 · Recruit I');
  const promised = await power.locator('span').last().textContent();
  await button(sheet, 'Save anyway').click();
  await expect(field(sheet, 'Reason')).toHaveCount(0);
  const saved = await read();
  expect(saved).toMatchObject({ level: 20, tiers: [{ tier: 12 }], combatPower: Number(promised.replace(',', '')) });
  expect(saved.equipment).toContainEqual({ itemId: 'jade-helm.fine.dusk' });
  expect(saved.skills).toContainEqual({ skillId: 'second-wind', level: 3 });

  await button(sheet, 'Add items').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Add to Items').click();
  await dialog.getByRole('combobox', { name: 'Item' }).click();
  await page.getByPlaceholder('Search').last().fill('Swift Tea');
  await page.getByRole('option', { name: 'Swift Tea' }).click();
  await field(dialog, 'Quantity').fill('2');
  await field(dialog, 'Reason').fill('Lost in an outage');
  await button(dialog, 'Grant reward').click();
  await expect(sheet.getByRole('list', { name: 'Bag' })).toContainText('Swift Tea×2');
});

test('a chart follows the list, shows the draft against the live release, and leads to a row', async ({
  page,
  admin,
}) => {
  await admin.update('GrowthTier', 'rank-10', { price: 9000 });
  await page.goto('/admin/content/growthTiers');
  await button(page, 'Chart').click();
  await expect(page.getByRole('figure')).toHaveCount(3);
  await button(page, 'Log').click();
  await page.getByRole('searchbox').fill('Recruit');
  await expect(page.getByText('10 rows, by Tier.')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Log')).toHaveAttribute('aria-pressed', 'true');
  const chart = page.getByRole('figure', { name: 'Price' });
  await chart.getByRole('button').click();
  await expect(chart.getByRole('row').last()).toHaveText(/Recruit X\s*9,000\s*3,000/);
  await chart.getByRole('button').click();
  const plot = chart.locator('.recharts-surface');
  await expect(plot).toContainText('10K');
  await checkAccessibility(page);
  await plot.hover({ position: { x: 50, y: 60 } });
  await expect(chart).toContainText('Recruit I');
  await plot.click({ position: { x: 50, y: 60 } });
  await expect(page).toHaveURL(/growthTiers\/rank-1$/);
});

test("a drop table's yield follows its draft", async ({ page, admin }) => {
  const entries = [
    { itemId: 'red-tonic', weight: 1, chance: 0.5, maxQuantity: 3 },
    { currencyId: 'gold', weight: 3 },
  ];
  const input = { id: 'test-drops', name: 'Test drops', entries };
  await admin.ask('mutation ($input: CreateDropTableInput!) { createDropTable(input: $input) { id } }', { input });
  await page.goto('/admin/content/dropTables/test-drops');
  const tonic = page.getByRole('row', { name: 'Red Tonic' }).getByRole('cell');
  await expect(tonic).toHaveText(['Red Tonic', '125.0', '250.0', '8.0']);
  await field(page, 'Weight').first().fill('3');
  await save(page);
  await expect(tonic).toHaveText(['Red Tonic', '250.0', '500.0', '4.0']);
});

test('with the puzzle module alone, the menu has nothing of rpg or community', async ({ page }) => {
  const wordsAt = async (origin) => {
    await page.goto(`${origin}/admin/content/levels`);
    const menu = page.getByRole('navigation').first();
    await expect(menu.getByRole('link', { name: 'Levels', exact: true })).toBeVisible();
    return (await menu.textContent()).match(/Growth|Equipment|World|Classes|Leaderboards|Guilds|Reports/g) ?? [];
  };
  expect(await wordsAt('')).toEqual(
    expect.arrayContaining(['Growth', 'Equipment', 'World', 'Leaderboards', 'Guilds', 'Reports']),
  );
  await test.step("the owner's menu fits a laptop, whichever group is open", async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const menu = page.getByRole('navigation').first();
    for (const group of (await menu.locator('summary').all()).toReversed()) {
      await group.click();
      await expect(menu.locator('details[open]')).toHaveCount(1);
      expect(await menu.evaluate(({ scrollHeight }) => scrollHeight)).toBe(800);
    }
  });
  const puzzle = await Server.start({ env: { MODULES: 'puzzle' } });
  try {
    await signIn(page, undefined, puzzle.url);
    expect(await wordsAt(puzzle.url)).toEqual([]);
  } finally {
    await puzzle.dispose();
  }
});
