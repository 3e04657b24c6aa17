import { afterAll, beforeAll, expect, test } from 'vitest';
import { LeaveCode } from '../../../../../common/world/protocol';
import { useServer } from '../../../../test/harness';
import { foundGuild, newHero, newHeroes } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { newHero as newFighter, reviewOf } from '../../../../test/helpers/rpg';
import { formParty, publishSingleton } from '../../../../test/helpers/social';
import { enter, newMap, prepareTraining, WORLD } from '../../../../test/helpers/world';
import { eventually, until } from '../../../../test/support/wait';
import { SECOND } from '../../../core/clock';

const server = useServer(WORLD);
const edit = () => editor(server.owner);
beforeAll(() => prepareTraining(server));
afterAll(() => expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]));

async function tonicsFor(hero) {
  await hero.give(['red-tonic', 5]);
  const { slot } = (await hero.character('bag { slot itemId }')).bag.find(({ itemId }) => itemId === 'red-tonic');
  return { slot, itemId: 'red-tonic' };
}

async function killedIn(hero, lair: string) {
  const victim = await enter(hero, lair);
  await victim.cast('firm-strike', 'ogre:1');
  await until(() => victim.me().health === 0);
  return victim;
}

test('players see each other move, join a guild and a party, and leave', async () => {
  const [a, b] = await newHeroes(server, 2);
  const mapId = await newMap(server);
  const [first, second] = [await enter(a, mapId), await enter(b, mapId)];
  expect(second.sees()).toEqual([a.id, b.id].sort());
  const seen = await until(() => first.room.state.players.get(b.id));
  const moving = new Set();
  first.room.onStateChange(() => moving.add(seen.moving));

  await second.ask('move', { x: 11, y: 10.5 });
  const guild = await foundGuild(server, b);
  await formParty(a, b);
  await eventually(() => expect(seen).toMatchObject({ x: 11, y: 10.5, guildId: guild.id, guildName: guild.name }));
  await until(() => seen.partyId && seen.partyId === first.me().partyId && !seen.moving);
  expect(moving).toContain(true);
  await second.leave();
  await eventually(() => expect(first.sees()).toEqual([a.id]));
  expect((await enter(b)).me()).toMatchObject({ x: 11, y: 10.5 });
});

test('a move that is too fast, into a wall or off the map is refused, and the client is put back', async () => {
  const mapId = await newMap(server, {}, { blockedAreas: [{ x: 11, y: 0, width: 1, height: 20 }] });
  const visitor = await enter(await newHero(server), mapId);
  expect(await visitor.ask('move', { x: 10, y: 60 })).toBe('TOO_FAST');
  expect(await visitor.ask('move', { x: 13, y: 10 })).toBe('BLOCKED');
  expect(await visitor.ask('move', { x: -1, y: 10 })).toBe('BLOCKED');
  expect(visitor.heard('position')).toEqual(Array(3).fill({ x: 10, y: 10 }));
});

test('a blocked player is never sent to the blocker, and notices nothing', async () => {
  const [blocker, pest, other] = await newHeroes(server, 3);
  const mapId = await newMap(server, { post: {} });
  await blocker.act('blockCharacter', pest.other);
  const [b, o] = [await enter(blocker, mapId), await enter(other, mapId)];
  const received: string[] = [];
  b.room.connection.transport.ws.addEventListener('message', ({ data }) => received.push(Buffer.from(data).toString()));
  const p = await enter(pest, mapId);
  await p.cast('firm-strike', 'post:1');
  await until(() => o.heard('hits').length === 1);
  await o.cast('firm-strike', 'post:1');
  await until(() => b.heard('hits').length > 0);
  expect(received.join()).toContain(other.id);
  expect(received.join()).not.toMatch(new RegExp(`${pest.id}|${pest.name}`));
  expect(p.sees()).toHaveLength(3);

  await blocker.act('unblockCharacter', pest.other);
  await blocker.act('blockCharacter', other.other);
  await eventually(() => expect(b.sees()).toEqual([blocker.id, pest.id].sort()));
  await p.ask('move', { x: 9, y: 10 });
  await eventually(() => expect(b.room.state.players.get(pest.id)).toMatchObject({ name: pest.name, x: 9 }));
  expect((await enter(blocker)).sees()).toEqual([blocker.id, pest.id].sort());
});

test('a cast is checked, has one effect for its id, and is seen by all', async () => {
  const mapId = await newMap(server, { post: {}, fly: { x: 60 } });
  const [caster, watcher] = await Promise.all((await newHeroes(server, 2)).map((hero) => enter(hero, mapId)));
  expect(await caster.cast('ink-bolt', 'post:1')).toBe('UNKNOWN_SKILL');
  expect(await caster.cast('firm-strike', watcher.id)).toBe('NO_TARGET');
  expect(await caster.cast('firm-strike', 'fly:1', 'once')).toBe('OUT_OF_RANGE');
  for (const castId of ['once', 'once', 2, 'once', 2])
    expect(await caster.cast('firm-strike', 'post:1', castId)).toBe('OK');
  await watcher.cast('firm-strike', 'post:1');

  await until(() => watcher.heard('hits').some(({ sourceId }) => sourceId === watcher.id));
  const hits = watcher.heard('hits');
  expect(hits.map(({ sourceId }) => sourceId)).toEqual([caster.id, caster.id, watcher.id]);
  expect(watcher.monster('post:1').health).toBe(1000 - hits.reduce((sum, { damage }) => sum + damage, 0));
  expect(hits[0].damage).toBeGreaterThan(0);
});

test('a skill that is learnt can be cast at once, and entering again resets no cooldown', async () => {
  await edit().update('skill', 'ink-bolt', { cooldownSeconds: 3600 });
  const hero = await newFighter(server);
  const visitor = await enter(hero, await newMap(server, { post: {} }));
  await hero.become({ skills: [{ skillId: 'ink-bolt', level: 1 }] });
  await until(() => visitor.heard('welcome').length === 2);
  expect(await visitor.cast('ink-bolt', 'post:1')).toBe('OK');
  await until(() => visitor.monster('post:1').statuses.get('smudged') === 1);

  const again = await enter(hero, await newMap(server, { post: {} }));
  expect(again.heard('welcome')[0].skills.find(({ skillId }) => skillId === 'ink-bolt').readyInMs).toBeGreaterThan(0);
  expect(await again.cast('ink-bolt', 'post:1')).toBe('COOLDOWN');
});

test('a skill that is deleted leaves the list of those who knew it', async () => {
  await edit().create('skill', { id: 'fad', name: 'Fad', levels: [{ power: 1, currencyId: 'gold', price: 1 }] });
  const [mapId, hero] = [await newMap(server), await newFighter(server)];
  await hero.become({ skills: [{ skillId: 'fad', level: 1 }] });
  const visitor = await enter(hero, mapId);
  const lists = () => visitor.heard('welcome').map(({ skills }) => skills.map(({ skillId }) => skillId).sort());
  await edit().remove('skill', 'fad');
  await edit().publish();
  await eventually(() => expect(lists()).toEqual([['fad', 'firm-strike'], ['firm-strike']]));
});

test('a publish applies to the running room, and a draft does not', async () => {
  await edit().create('monster', { id: 'oak', name: 'Oak', level: 1, speed: 0, attributes: { health: 500 } });
  const mapId = await newMap(server, { oak: {} });
  await edit().update('monster', 'oak', { attributes: { health: 900 } });
  const visitor = await enter(await newHero(server), mapId);
  await visitor.cast('firm-strike', 'oak:1');
  const wounds = await until(() => 500 - visitor.monster('oak:1').health);
  expect(visitor.monster('oak:1').maxHealth).toBe(500);

  const version = await edit().publish();
  await until(() => visitor.room.state.version === version);
  expect(visitor.monster('oak:1')).toMatchObject({ maxHealth: 900, health: 900 - wounds });

  const crowd = () => edit().update('gameMap', mapId, { spawnAreas: [{ monsterId: 'oak', count: 2001 }] });
  expect((await reviewOf(server, crowd)).errors).toContain('at most 2000');
});

test('a player who is killed stays dead on entering again, and a tonic heals after reviving', async () => {
  await publishSingleton(server, 'WorldSettings', { reviveInPlaceSeconds: 0, reviveInPlaceHealth: 0.01 });
  await edit().update('consumable', 'red-tonic', { health: 100_000 });
  const [lair, camp] = [await newMap(server, { ogre: {} }), await newMap(server)];
  const hero = await newFighter(server);
  const tonic = await tonicsFor(hero);
  const victim = await killedIn(hero, lair);
  expect([await victim.ask('move', { x: 9, y: 10 }), await victim.cast('firm-strike', 'ogre:1')]).toEqual([
    'DEAD',
    'DEAD',
  ]);

  const visitor = await enter(hero, camp);
  expect(visitor.me().health).toBe(0);
  expect((await hero.refusal('useItem', tonic)).message).toContain('while dead');
  expect([await visitor.ask('revive', { inPlace: true }), await visitor.ask('revive')]).toEqual(['OK', 'ALIVE']);
  await eventually(() => hero.act('useItem', tonic));
  await until(() => visitor.me().health === visitor.me().maxHealth);
  expect((await hero.refusal('useItem', tonic)).message).toBe('Only one Red Tonic can be used every 5 seconds.');
  server.clock.advance(5 * SECOND);
  await hero.act('useItem', tonic);
});

test('a consumable that is used between two maps is not wasted', async () => {
  await edit().update('statusEffect', 'tailwind', { durationSeconds: 86_400 });
  await edit().update('consumable', 'red-tonic', { health: 100_000, statusId: 'tailwind' });
  await publishSingleton(server, 'WorldSettings', { reviveInPlaceSeconds: 0, reviveInPlaceHealth: 0.01 });
  const [lair, camp] = [await newMap(server, { ogre: {} }), await newMap(server)];
  const hero = await newFighter(server);
  const tonic = await tonicsFor(hero);
  async function leave(visitor) {
    await visitor.leave();
    await until(() => server.db.worldPlayer.count({ where: { characterId: visitor.id, leaseId: null } }));
  }
  await leave(await killedIn(hero, lair));
  expect((await hero.refusal('useItem', tonic)).message).toContain('while dead');

  const revived = await enter(hero, camp);
  await revived.ask('revive', { inPlace: true });
  await leave(revived);
  await hero.act('useItem', tonic);
  expect((await hero.refusal('useItem', tonic)).message).toContain('Only one');
  const { health, maxHealth, statuses } = (await enter(hero)).me();
  expect([health, statuses.toJSON()]).toEqual([maxHealth, { tailwind: 1 }]);
});

test('staff see who is on which map, and what happens there', async () => {
  const hero = await newHero(server);
  const mapId = await newMap(server, { post: {}, fly: {} });
  const support = await server.staff('support');
  const view = async () =>
    (
      await support.query(`{ worldMap(id: "${mapId}") { running width playerCount drops { name x }
        players { accountId name x health maxHealth } monsters { id name health } } }`)
    ).worldMap;
  expect(await view()).toMatchObject({ running: false, width: 100, players: [], monsters: [] });

  const visitor = await enter(hero, mapId);
  await visitor.ask('move', { x: 9, y: 10 });
  await visitor.cast('firm-strike', 'fly:1');
  const { health, maxHealth } = visitor.me();
  await eventually(async () =>
    expect(await view()).toEqual({
      ...{ running: true, width: 100, playerCount: 1, drops: [{ name: expect.stringMatching(/iron sword/i), x: 12 }] },
      players: [{ accountId: hero.accountId, name: hero.name, x: 9, health, maxHealth }],
      monsters: [{ id: 'post:1', name: 'post', health: 1000 }],
    }),
  );
  const { worldMaps } = await support.query('{ worldMaps { id players { characterId } } }');
  expect(worldMaps).toContainEqual({ id: mapId, players: [{ characterId: hero.id }] });
  await visitor.leave();
  await eventually(async () => expect(await view()).toMatchObject({ running: false, players: [] }));
});

test('malformed messages are refused, and the room plays on', async () => {
  const mapId = await newMap(server, { post: {} });
  const [sender, oversized] = await Promise.all((await newHeroes(server, 2)).map((hero) => enter(hero, mapId)));
  const bodies = [
    undefined,
    null,
    7,
    'x',
    [],
    { x: NaN, y: 1 },
    { x: Infinity, y: 1 },
    { x: '1', y: 1 },
    { castId: {}, toString: 1 },
  ];
  for (const type of ['move', 'cast', 'pickUp', 'dance', 'constructor', '__proto__', '*', '__no_message_handler']) {
    for (const body of bodies) expect(await sender.ask(type, body), type).toBe('MALFORMED');
  }

  const move = [13, 0xa4, ...Buffer.from('move')];
  const hugeList = [0xdd, 0x01, 0xff, 0xff, 0xff];
  const frames = [
    [],
    [13],
    [99],
    [17, 1],
    [13, 0xdb, 255, 255, 255, 255],
    [...move, ...Array(400).fill(hugeList).flat()],
  ];
  const before = sender.heard('refused').length;
  for (const frame of frames) sender.room.connection.send(Uint8Array.from(frame));
  await until(() => sender.heard('refused').length === before + frames.length);

  oversized.room.send('move', { x: 'x'.repeat(5000) });
  expect(await oversized.left()).toBe(1009);
  expect(await sender.cast('firm-strike', 'post:1')).toBe('OK');
});

test('monsters and players outlive a restart, and a flood is cut off', async () => {
  const hero = await newHero(server);
  const before = await enter(hero, await newMap(server, { post: {}, fly: {} }));
  await before.ask('move', { x: 9, y: 9 });
  await before.cast('firm-strike', 'fly:1');
  await before.cast('firm-strike', 'post:1');
  const health = await until(() => before.monster('post:1').health % 1000);
  await server.restart({ env: { RATE_LIMITS: 'on' } });
  expect(await before.left()).toBe(LeaveCode.RESTARTING);

  const after = await enter(hero);
  expect(after.room.state.monsters.toJSON()).toEqual({ 'post:1': expect.objectContaining({ health }) });
  expect(after.me()).toMatchObject({ x: 9, y: 9 });
  expect(after.heard('welcome')[0].drops).toMatchObject([{ itemId: 'iron-sword' }]);
  for (let sent = 0; sent < 5000; sent++) after.room.send('move', { x: 9, y: 9 });
  expect(await after.left()).toBe(LeaveCode.FLOODING);
});
