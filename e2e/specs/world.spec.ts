import type { Browser, Page } from '@playwright/test';
import { connectAdmin } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field, publish, save } from '../support/console';
import { expect, signIn, freshTest } from '../support/fixtures';
import { Server } from '../support/server.mjs';

const test = freshTest.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await Server.start({ env: { MODULES: 'rpg,community,world' } });
      await provide(server);
      await server.dispose();
    },
    { timeout: 120_000 },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
});

const chat = (game: Page) => game.getByRole('log');
const placeOf = (token) => token.evaluate(({ style }) => ['--x', '--y'].map((name) => +style.getPropertyValue(name)));

async function enterAs(name: string, browser: Browser, options: object, complaints: string[]): Promise<Page> {
  const game = await browser.newPage(options);
  game.on('pageerror', (error) => complaints.push(error.message));
  game.on('console', (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()));
  await game.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url, protocols) {
        super(url, protocols);
        if (String(url).includes('/world/')) addEventListener('cut-map', () => this.close(), { once: true });
      }
    };
  });
  await game.goto('/play/');
  await field(game, 'Name').fill(name);
  await expect(game.locator('label', { hasText: 'Name' })).toHaveCSS('outline-style', 'none');
  await button(game, 'Enter the world').click();
  await expect(game.getByRole('progressbar', { name: 'Mana' })).toBeVisible();
  return game;
}

async function say(game: Page, text: string) {
  await field(game, 'Say something').fill(text);
  await game.keyboard.press('Enter');
}

test('two players hunt and chat as a party, while staff watch, publish, mute and kick', async ({
  page,
  browser,
  server,
}) => {
  test.slow();
  // One blot that stands still, falls quickly and always drops 7 gold, so that nothing is left to chance.
  const admin = await connectAdmin(server.url);
  const spawnAreas = [{ monsterId: 'ink-blot', x: 62, y: 64, radius: 0, respawnSeconds: 3600 }];
  await admin.update('GameMap', 'margin-meadows', { spawnAreas });
  await admin.update('Monster', 'ink-blot', { speed: 0, maxRolls: 1 });
  await admin.update('DropTable', 'copper-finds', {
    entries: [{ currencyId: 'gold', minQuantity: 7, maxQuantity: 7 }],
  });
  await admin.update('Skill', 'firm-strike', { cooldownSeconds: 0.3, manaCost: 1 });
  await admin.publish('One blot');

  await signIn(page, await admin.createStaff('operator'));
  await page.goto('/admin/world');
  await expect(page.getByRole('row', { name: /Margin Meadows/ })).toContainText('Nobody');
  await checkAccessibility(page);
  await page.getByRole('link', { name: 'Margin Meadows' }).click();
  await expect(page.getByText('Nobody is on this map')).toBeVisible();

  const complaints: string[] = [];
  const [wren, moss] = await Promise.all([
    enterAs('Wren', browser, { viewport: { width: 800, height: 700 } }, complaints),
    enterAs('Moss', browser, { viewport: { width: 375, height: 667 }, hasTouch: true }, complaints),
  ]);
  const rowOf = (name: string) => page.getByRole('row', { name: new RegExp(`^${name}`) });

  await test.step('they walk, and see each other', async () => {
    await wren.keyboard.down('ArrowUp');
    await expect.poll(async () => (await placeOf(button(moss, 'Wren')))[1], { intervals: [100] }).toBeLessThan(62);
    await wren.keyboard.up('ArrowUp');
    const { x, y, width, height } = await moss.getByRole('region', { name: 'Margin Meadows' }).boundingBox();
    await moss.touchscreen.tap(x + width / 2 - 50, y + height * 0.7);
    await expect.poll(async () => (await placeOf(button(wren, 'Moss')))[0], { intervals: [100] }).toBeLessThan(44);
    await expect(rowOf('Moss')).toContainText(/4[01], \d\d/);
  });

  await test.step('they form a party', async () => {
    await button(wren, 'Party').click();
    await button(wren, 'Invite Moss').click();
    await button(moss, 'Accept').tap();
    await expect(wren.getByRole('list', { name: 'Party' })).toHaveText('Moss');
    await expect(rowOf('Moss')).toContainText('Wren');
  });

  await test.step('the operator publishes more health for the monster', async () => {
    const monsters = page.getByRole('list', { name: 'Monsters' });
    await expect(monsters).toContainText('55 health');
    await page.goto('/admin/content/monsters/ink-blot');
    await field(page, 'Health').fill('80');
    await save(page);
    await page.getByRole('link', { name: '1 unpublished change' }).click();
    await publish(page, 'Tougher blots');
    await button(moss, 'Ink Blot').tap();
    await expect(moss.getByRole('group', { name: 'Target' })).toContainText('/80');
    await page.goto('/admin/world/margin-meadows');
    await expect(monsters).toContainText('80 health');
  });

  await test.step('one kills it, both gain, and the killer picks up the drop', async () => {
    await wren.keyboard.press('1');
    await expect(chat(wren)).toContainText('+20 experience', { timeout: 30_000 });
    await expect(chat(moss)).toContainText('+10 experience from your party');
    await expect(moss.getByRole('progressbar', { name: 'Experience' })).toHaveAttribute('value', '10');
    await expect(page.getByRole('list', { name: 'On the ground' })).toHaveText('Gold × 7');
    await checkAccessibility(page);
    await checkAccessibility(wren);
    await expect(button(moss, 'Pick up')).toHaveCount(0);
    await button(wren, 'Gold').click();
    await expect(chat(wren)).toContainText('You got Gold × 7');
    await expect(page.getByText('No drops.')).toBeVisible();
  });

  await test.step('they chat', async () => {
    await say(wren, '<b>Well fought</b>');
    await expect(chat(moss)).toContainText('Wren <b>Well fought</b>');
    await field(moss, 'Channel').selectOption('PARTY');
    await say(moss, 'Another?');
    await expect(chat(wren)).toContainText('Party Moss Another?');
    await moss.reload();
    await expect(chat(moss)).toContainText(/Well fought.*Party Moss Another/);
    await expect(moss.getByRole('progressbar', { name: 'Mana' })).toBeVisible();
  });

  await test.step('a broken connection mends itself, and one leaves the party', async () => {
    const rejoined = moss.waitForEvent('websocket');
    const told = moss.waitForFunction(() => document.body.innerText.includes('The connection was lost'));
    await moss.evaluate(() => dispatchEvent(new Event('cut-map')));
    await Promise.all([told, rejoined]);
    await button(moss, 'Party').tap();
    await button(moss, 'Leave the party').tap();
    await expect(wren.getByRole('list', { name: 'Party' })).not.toContainText('Moss');
  });

  await test.step('an operator only watches, and support mutes one and kicks the other', async () => {
    await expect(rowOf('Wren')).toBeVisible();
    await expect(rowOf('Wren').locator('a, button')).toHaveCount(0);
    await signIn(page, await admin.createStaff('support'));
    await page.goto('/admin/world/margin-meadows');
    await expect(rowOf('Wren').getByRole('link', { name: 'Wren' })).toBeVisible();
    const dialog = page.getByRole('dialog');
    await rowOf('Wren').getByRole('button', { name: 'Mute' }).click();
    await dialog.getByLabel('Minutes').fill('10');
    await dialog.getByLabel('Reason').fill('Too bold');
    await dialog.getByRole('button', { name: 'Mute' }).click();
    await expect(wren.getByRole('alert')).toContainText(/You are muted until .*Too bold/);
    await say(wren, 'Hello?');
    await expect(wren.getByRole('status').filter({ hasText: 'Too bold' })).toBeVisible();
    await expect(chat(moss)).not.toContainText('Hello?');

    await rowOf('Moss').getByRole('button', { name: 'Kick' }).click();
    await dialog.getByLabel('Reason').fill('Time for a rest');
    await dialog.getByRole('button', { name: 'Kick' }).click();
    await expect(moss.getByRole('heading', { name: 'You were removed from the game' })).toBeVisible();
    await expect(moss.getByText('Time for a rest')).toBeVisible();
    await expect(button(wren, 'Moss')).toHaveCount(0);
    await expect(rowOf('Moss')).toHaveCount(0);
  });

  await test.step('the one who stays falls to a stronger monster, and revives', async () => {
    await admin.update('Monster', 'great-smudge', {
      speed: 50,
      sightRange: 50,
      attributes: { health: 9, attack: 9999 },
    });
    await admin.update('GameMap', 'margin-meadows', { spawnAreas: [{ monsterId: 'great-smudge', x: 62, y: 64 }] });
    await admin.publish('A boss');
    await expect(wren.getByText('You have fallen')).toBeVisible();
    await expect(rowOf('Wren')).toContainText('Dead');
    await admin.update('GameMap', 'margin-meadows', { spawnAreas: [] });
    await admin.publish('Peace');
    await expect(button(wren, 'Great Smudge')).toHaveCount(0);
    await button(wren, 'Revive at the start').click();
    await expect(rowOf('Wren')).toContainText('48, 64');
    await expect(wren.getByText('You have fallen')).toHaveCount(0);
  });

  expect(complaints).toEqual([]);
  await Promise.all([wren.close(), moss.close()]);
});
