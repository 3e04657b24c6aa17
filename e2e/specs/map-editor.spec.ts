import { checkAccessibility } from '../support/axe';
import { button, field, save } from '../support/console';
import { expect, test } from '../support/fixtures';

const SAVED = `{
  gameMap(id: "riddle-marsh") { width revivePoint { x y } blockedAreas { x y width height } spawnAreas { monsterId radius } }
  npcs(filter: { mapId: "riddle-marsh" }) { nodes { name x y } }
}`;

test('a map is laid out by pointer and keyboard, and saved with its NPCs', async ({ page, admin }) => {
  await page.goto('/admin/content/maps/riddle-marsh');
  await expect(page.getByRole('link', { name: 'Live world', includeHidden: true })).toHaveCount(0);
  const stage = page.getByRole('application', { name: 'The map' });
  const piece = (name: string) => stage.getByRole('button', { name: new RegExp(`^${name}`) });
  const selected = (label: string) => page.getByRole('group', { name: 'Selected' }).getByLabel(label, { exact: true });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function drag(name: string, right: number, down: number) {
    await piece(name).hover();
    const { x, y, width, height } = await piece(name).boundingBox();
    const unit = (await stage.locator('img').first().boundingBox()).width / 192;
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + right * unit, y + height / 2 + down * unit, { steps: 2 });
    await page.mouse.up();
  }

  await drag('The Ferryman', 6, -4);
  await drag('Blocked area 1', 4, 2);
  await drag('Resize: Blocked area 1', -2, 5);
  await expect(selected('Height')).toHaveValue('25');
  await selected('X').fill('13');
  await expect(piece('Blocked area 1, at 13, 54')).toBeVisible();

  await piece('Revive point').focus();
  await press('Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
  await expect(page.getByText('This is inside a blocked area.')).toBeVisible();
  await press('Shift+ArrowUp', 'ArrowRight');
  await piece('Spawn area 1').focus();
  await press('Tab', 'ArrowRight');
  await piece('Blocked area 5').focus();
  await press('Delete');
  await piece('Resize the map').focus();
  await press('Shift+ArrowRight');
  await expect(field(page, 'Width')).toHaveValue('202');

  // What a save refuses is shown at the piece that it is about, and an NPC that was saved before is not added twice.
  await button(page, 'Add: NPC').click();
  await press('Enter');
  await selected('Name').fill('The Heron');
  await button(page, 'Add: NPC').click();
  await selected('Name').fill('o'.repeat(61));
  await piece('Revive point').focus();
  await button(page, 'Save').click();
  await expect(selected('Name')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByText('Only some of your changes reached the draft')).toBeVisible();
  await selected('Name').fill('The Otter');
  await page.getByText('Show as lists').click();
  await expect(page.getByRole('group', { name: 'Spawn areas 1' }).getByLabel('Radius')).toHaveValue('13');
  await checkAccessibility(page);
  await save(page);

  const { gameMap, npcs } = await admin.ask(SAVED);
  expect(gameMap).toMatchObject({ width: 202, revivePoint: { x: 25, y: 48 }, blockedAreas: { length: 4 } });
  expect(gameMap.blockedAreas[0]).toEqual({ x: 13, y: 54, width: 30, height: 25 });
  expect(gameMap.spawnAreas[0]).toEqual({ monsterId: 'bog-blot', radius: 13 });
  expect(npcs.nodes.map(({ name }) => name).sort()).toEqual(['The Ferryman', 'The Heron', 'The Otter']);
  expect(npcs.nodes).toContainEqual({ name: 'The Ferryman', x: 20, y: 40 });

  await piece('The Otter').focus();
  await press('Delete');
  await button(page, 'Save').click();
  await expect.poll(async () => (await admin.ask(SAVED)).npcs.nodes.length).toBe(2);
});
