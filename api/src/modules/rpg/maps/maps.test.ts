import { describe, expect, test } from 'vitest';
import { entryPoint, isClear, isOpen } from '../../../../../common/terrain';
import { useServer } from '../../../../test/harness';
import { createMutation, editor, fetchSnapshot } from '../../../../test/helpers/content';
import { reviewOf } from '../../../../test/helpers/rpg';
import { GameMap, Npc } from './game-map';

const server = useServer({ sample: true });
const edit = () => editor(server.owner);
const review = (input: object, id = 'margin-meadows') => reviewOf(server, () => edit().update('gameMap', id, input));
const wallAt = (x: number, y: number) => ({ x: x - 2, y: y - 2, width: 4, height: 4 });

describe('terrain', () => {
  const ground = { width: 21, height: 20, revivePoint: null, blockedAreas: [{ x: 4, y: 4, width: 1, height: 6 }] };

  test.each([
    ['through a thin wall', [3, 5], [6, 5], false],
    ['across its corner', [3.5, 5], [5, 3.5], false],
    ['up to it', [3, 5], [4, 5], true],
    ['along it', [4, 2], [4, 12], true],
    ['out of it', [4.5, 5], [6, 5], true],
    ['off the map', [0, 0], [-1, 0], false],
    ['to nowhere', [0, 0], [NaN, 0], false],
  ])('a walk %s', (_name, [x, y], [toX, toY], isAllowed) => {
    expect(isClear(ground, { x, y }, { x: toX, y: toY })).toBe(isAllowed);
  });

  test('there is no way between two walls that meet, or between a wall and the edge', () => {
    const blockedAreas = [0, 10].map((x) => ({ x, y: 4, width: 10, height: 2 }));
    const fenced = { ...ground, blockedAreas };
    const columns = [0, 10, 20, 21];
    const open = [false, false, true, true];
    expect(columns.map((x) => isClear(fenced, { x, y: 3 }, { x, y: 7 }))).toEqual(open);
    expect(columns.map((x) => isOpen(fenced, { x, y: 5 }))).toEqual(open);
    expect(isClear(fenced, { x: 0, y: 4 }, { x: 21, y: 4 })).toBe(true);

    const stacked = { ...ground, blockedAreas: [0, 10].map((y) => ({ x: 4, y, width: 2, height: 10 })) };
    expect([0, 10, 20].filter((y) => isClear(stacked, { x: 3, y }, { x: 7, y }))).toEqual([]);
  });

  test('without a revive point players enter in the middle, and without a size there are no edges', () => {
    const plane = { ...ground, width: null, height: null };
    expect([entryPoint(ground), entryPoint(plane)]).toEqual([
      { x: 10, y: 10 },
      { x: 0, y: 0 },
    ]);
    expect(isOpen(plane, { x: -5e6, y: 5e6 })).toBe(true);
  });
});

test('in the sample game everybody stands on open ground, and every wall is in the picture', async () => {
  const live = server.app.services.content.live;
  expect(live.all(GameMap)).toHaveLength(5);
  for (const map of live.all(GameMap)) {
    const { x, y } = entryPoint(map);
    const steps = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => ({ x: x + right, y: y + down })));
    const npcs = live.all(Npc).filter(({ mapId }) => mapId === map.id);
    expect([x, y].every(Number.isInteger)).toBe(true);
    expect([...steps, ...map.spawnAreas, ...npcs].filter((point) => !isOpen(map, point))).toEqual([]);
    const picture = await (await fetch(server.url + map.imageUrl)).text();
    // Pictures are drawn at half the map's scale.
    for (const wall of map.blockedAreas) {
      const sides = ['x', 'y', 'width', 'height'].map((name) => `${name}="${wall[name] / 2}"`);
      expect(picture).toContain(`<rect ${sides.join(' ')}`);
    }
  }
});

test('a map without a size needs no edit, wherever its monsters and people stand', async () => {
  const findings = await reviewOf(server, async () => {
    const spawnAreas = [{ monsterId: 'ink-blot', x: -900, y: 1e6 }];
    await edit().create('gameMap', { id: 'plain', name: 'Plain', spawnAreas });
    await edit().create('npc', { name: 'Far', mapId: 'plain', x: -5, y: -5 });
  });
  expect(findings).toEqual({ errors: '', warnings: '' });
  const error = await server.owner.error(createMutation('gameMap'), { input: { name: 'Half', width: 10 } });
  expect(error.message).toContain('a size has a width and a height');
});

test('a map that players could not enter is not published', async () => {
  expect((await review({ revivePoint: { x: 193, y: 5 } })).errors).toMatch(/revivePoint is outside the map/);
  expect((await review({ blockedAreas: [wallAt(5, 5), wallAt(48, 64)] })).errors).toMatch(/inside blocked area 2/);
  expect((await review({ revivePoint: null, blockedAreas: [wallAt(96, 64)] })).errors).toMatch(/is required, as/);
});

test('monsters and people off open ground are warned of, once', async () => {
  const blockedAreas = [wallAt(68, 64), wallAt(26, 54)];
  const { errors, warnings } = await review({ blockedAreas, width: 150 });
  expect(errors).toBe('');
  expect(warnings.split('\n')).toEqual([
    expect.stringMatching(/Margin Meadows.*spawnAreas.0 is inside blocked area 1/),
    expect.stringMatching(/Margin Meadows.*spawnAreas.3 is outside the map/),
    expect.stringMatching(/The Archivist.* is inside blocked area 2/),
  ]);
  const moved = await reviewOf(server, () => edit().update('npc', 'the-forester', { x: -1 }));
  expect(moved.warnings).toMatch(/The Forester.* is outside the map/);

  await edit().update('gameMap', 'margin-meadows', { blockedAreas });
  await edit().publish();
  expect(JSON.stringify(await fetchSnapshot(server))).toContain('"blockedAreas":[{');
  expect(await review({ name: 'Meadows' })).toEqual({ errors: '', warnings: '' });
});
