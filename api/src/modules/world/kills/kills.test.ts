import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { campaigns } from '../../../../test/helpers/campaigns';
import { changeSets } from '../../../../test/helpers/change-set';
import { eraseNow, newHeroes } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { dumpDatabase } from '../../../../test/helpers/player';
import { newHero } from '../../../../test/helpers/rpg';
import { formParty, publishSingleton } from '../../../../test/helpers/social';
import { enter, newMap, prepareTraining, WORLD } from '../../../../test/helpers/world';
import { eventually, until } from '../../../../test/support/wait';
import { SECOND } from '../../../core/clock';
import { endLeases, storeCheckpoint, takeLease } from '../host/leases';
import { pay } from './earnings';

const server = useServer(WORLD);
beforeAll(() => prepareTraining(server));

async function progressOf(id: string) {
  const { experience, kills } = await server.db.character.findUnique({ where: { id } });
  return { experience: Number(experience), kills: Number(kills) };
}
const swordsOf = async (hero) =>
  (await hero.character('bag { itemId }')).bag.filter(({ itemId }) => itemId === 'iron-sword');

test('of two who strike at once one gets the kill, and the monster returns on its timer', async () => {
  const heroes = await newHeroes(server, 2);
  const mapId = await newMap(server, { fly: {} });
  const visitors = await Promise.all(heroes.map((hero) => enter(hero, mapId)));
  expect((await Promise.all(visitors.map((each) => each.cast('firm-strike', 'fly:1')))).sort()).toEqual([
    'NO_TARGET',
    'OK',
  ]);
  await until(() => visitors.some((each) => each.heard('reward')[0]) && !visitors[0].monster('fly:1'));
  expect((await Promise.all(heroes.map(({ id }) => progressOf(id)))).map(({ kills }) => kills).sort()).toEqual([0, 1]);

  const spawnAreas = [{ monsterId: 'fly', x: 12, y: 10, radius: 0, respawnSeconds: 0.3 }];
  await editor(server.owner).update('gameMap', mapId, { spawnAreas });
  await editor(server.owner).publish();
  await until(() => visitors[0].monster('fly:1')?.health === 1);
});

test('the killer keeps all, and each mate on the map gets half of what they would have', async () => {
  const [killer, mate, senior, away, stranger] = await newHeroes(server, 5);
  await server.db.character.update({ where: { id: senior.id }, data: { level: 3 } });
  const mapId = await newMap(server, { fly: {} });
  const [k, m, s] = await Promise.all([killer, mate, senior, stranger].map((hero) => enter(hero, mapId)));
  await enter(away, await newMap(server));
  await formParty(killer, mate, senior, away);
  await until(() => [k, m, s].every((each) => each.me().partyId));
  await k.cast('firm-strike', 'fly:1');

  await until(() => k.heard('drops')[0] && m.heard('reward')[0] && s.heard('reward')[0]);
  expect(m.heard('reward')).toEqual([
    { monsterId: 'fly', killerId: killer.id, experience: 15, level: 1, levelledUp: false },
  ]);
  expect(await Promise.all([killer, mate, senior, away, stranger].map(({ id }) => progressOf(id)))).toEqual([
    { experience: 30, kills: 1 },
    ...[15, 11, 0, 0].map((experience) => ({ experience, kills: 0 })),
  ]);
  expect(m.heard('drops')).toEqual([]);
  expect(await m.pickUp(k.heard('drops')[0].id)).toBe('NO_DROP');
});

test('a kill pays what its player is served, with a drop that only they have', async () => {
  const [tester, other] = [await newHero(server), await newHero(server)];
  const mapId = await newMap(server, { fly: { count: 2 } });
  const edit = editor(server.owner);
  await edit.create('item', { id: 'wing', name: 'Wing' });
  await edit.update('dropTable', 'sword', { entries: [{ itemId: 'wing' }] });
  await edit.update('monster', 'fly', { experience: 60 });
  const set = await changeSets(server.owner).do('test', { players: [tester.id], acceptWarnings: true });
  const visitors = [await enter(tester, mapId), await enter(other, mapId)];
  for (const [at, visitor] of visitors.entries()) await visitor.cast('firm-strike', `fly:${at + 1}`);
  await until(() => visitors.every((each) => each.heard('drops')[0]));

  expect(visitors.map((each) => [each.heard('reward')[0].experience, each.heard('drops')[0].itemId])).toEqual([
    [60, 'wing'],
    [30, 'iron-sword'],
  ]);
  expect(await visitors[0].pickUp(visitors[0].heard('drops')[0].id)).toBe('PICKED_UP');
  await changeSets(server.owner).do('withdraw', { id: set.id, discard: true });
});

test('a campaign may change what a kill pays, but not what a room plays', async () => {
  const edit = editor(server.owner);
  const refused = async () =>
    (await campaigns(server.owner).do('outlook', { input: { name: 'Hunt' } })).errors.map(
      ({ rule, path }) => `${rule} ${path}`,
    );
  await edit.update('monster', 'fly', { experience: 60 });
  await edit.update('worldSettings', 'default', { partyShare: 0.9 });
  expect(await refused()).toEqual([]);
  await edit.update('monster', 'fly', { speed: 1 });
  await edit.update('skill', 'firm-strike', { manaCost: 1 });
  await edit.update('worldSettings', 'default', { chaseRange: 31 });
  expect((await refused()).sort()).toEqual(
    ['chaseRange', 'manaCost', 'speed'].map((path) => `sameForEveryone ${path}`),
  );
  await server.owner.query('mutation { discardChanges { count } }');
});

test('a drop needs a player near it with room, is paid once, and expires', async () => {
  const hero = await newHero(server);
  await hero.fillBag();
  const full = (await swordsOf(hero)).length;
  const visitor = await enter(hero, await newMap(server, { fly: { x: 17, count: 2 } }));
  for (const key of ['fly:1', 'fly:2']) await visitor.cast('firm-strike', key);
  await until(() => visitor.heard('drops').length === 2);
  const [first, second] = visitor.heard('drops');
  expect(await visitor.pickUp(first.id)).toBe('OUT_OF_RANGE');
  await visitor.ask('move', { x: 12, y: 10 });
  expect(await visitor.pickUp(first.id)).toBe('BAG_FULL');

  await server.db.bagCell.deleteMany({ where: { characterId: hero.characterId, slot: { gte: 95 } } });
  for (let repeat = 0; repeat < 5; repeat++) visitor.room.send('pickUp', { dropId: first.id });
  await until(() => visitor.heard('dropGone')[0]);
  expect(visitor.heard('dropGone')).toEqual([{ dropId: first.id, reason: 'PICKED_UP' }]);
  const again = await enter(hero);
  expect(again.heard('welcome')[0].drops.map(({ id }) => id)).toEqual([second.id]);
  expect(await again.pickUp(first.id)).toBe('NO_DROP');

  server.clock.advance(120 * SECOND);
  expect(await again.pickUp(second.id)).toBe('NO_DROP');
  expect((await swordsOf(hero)).length).toBe(full - 5 + 1);
});

test('a kill advances quests, a boss sends mail, and a new level refills health and mana', async () => {
  const edit = editor(server.owner);
  await edit.create('monster', { id: 'king', name: 'King', level: 1, boss: true, experience: 100, speed: 0 });
  await edit.create('quest', { id: 'regicide', name: 'Regicide', objectives: [{ kind: 'KILLS', monsterId: 'king' }] });
  const hero = await newHero(server);
  const visitor = await enter(hero, await newMap(server, { king: {} }));
  await hero.act('acceptQuest', { questId: 'regicide' });
  const { maxHealth } = visitor.me();
  await visitor.cast('firm-strike', 'king:1');

  await until(() => visitor.me().level === 2 && visitor.heard('reward')[0]);
  expect(visitor.heard('reward')).toMatchObject([{ experience: 100, level: 2, levelledUp: true }]);
  expect(visitor.me()).toMatchObject({ health: maxHealth + 20, maxHealth: maxHealth + 20, mana: visitor.me().maxMana });
  expect(await hero.inbox()).toMatchObject([{ title: 'King defeated' }]);
  await hero.act('turnInQuest', { questId: 'regicide' });
});

test('idle experience is paid while it is published, and drops vanish from the ground', async () => {
  const [hero] = await newHeroes(server, 1);
  const visitor = await enter(hero, await newMap(server, { fly: {} }));
  await publishSingleton(server, 'WorldSettings', { idleExperience: 7, idleSeconds: 1, dropSeconds: 0.1 });
  expect(await until(() => visitor.heard('reward')[0])).toMatchObject({ monsterId: '', experience: 7 });
  await visitor.cast('firm-strike', 'fly:1');
  expect(await until(() => visitor.heard('dropGone')[0])).toMatchObject({ reason: 'EXPIRED' });
  await publishSingleton(server, 'WorldSettings', { idleExperience: 0, dropSeconds: 120 });
});

test('a kill that is stored again and paid from several sides counts once, and a room that was replaced stores none', async () => {
  const [hero] = await newHeroes(server, 1);
  const { services } = server.app;
  const lease = { mapId: 'footnote-forest', leaseId: randomUUID() };
  const kill = { kind: 'KILL', characterId: hero.id, killerId: hero.id, monsterId: 'fly', x: 0, y: 0 };
  const store = (...numbers: number[]) =>
    storeCheckpoint(services.db, {
      ...{ ...lease, foes: [], heroes: [], slowTickMs: 0, isLast: false },
      earnings: numbers.map((number) => ({ ...kill, number })),
    });
  await takeLease(server.db, lease);
  await store(1);
  await Promise.all([1, 2, 3].map(() => pay(services, { accountId: hero.accountId, characterId: hero.id })));
  await store(1, 2);
  expect(await progressOf(hero.id)).toEqual({ experience: 30, kills: 1 });

  await endLeases(server.db, [lease.leaseId]);
  await takeLease(server.db, { ...lease, leaseId: randomUUID() });
  expect(await store(3)).toBe(false);
  await services.housekeeping.runAll();
  expect(await progressOf(hero.id)).toEqual({ experience: 60, kills: 2 });
  expect(await server.db.worldDrop.count({ where: { characterId: hero.id } })).toBe(2);
});

test("a player's place and drops are exported, and erased", async () => {
  const [hero] = await newHeroes(server, 1);
  const visitor = await enter(hero, await newMap(server, { fly: {} }));
  await visitor.cast('firm-strike', 'fly:1');
  await until(() => visitor.heard('drops')[0]);
  const { exported } = await server.owner.query(
    `mutation { exported: exportPlayerData(accountId: "${hero.accountId}") }`,
  );
  expect(exported).toMatchObject({ worldCharacters: [{ saved: { x: 10 } }], worldDrops: [{ itemId: 'iron-sword' }] });

  await eraseNow(server, hero.accountId);
  await visitor.left();
  await eventually(async () => expect(await dumpDatabase(server)).not.toContain(hero.name));
  for (const table of ['worldPlayer', 'worldDrop', 'worldTicket'])
    expect(await server.db[table].count({ where: { characterId: hero.id } })).toBe(0);
});
