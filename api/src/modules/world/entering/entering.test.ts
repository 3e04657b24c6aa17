import { expect, test } from 'vitest';
import { distance } from '../../../../../common/world/geometry';
import { JoinRefusal, LeaveCode } from '../../../../../common/world/protocol';
import { onPostgres, startServer, useServer } from '../../../../test/harness';
import { actor, newHero, newHeroes } from '../../../../test/helpers/community';
import { editor } from '../../../../test/helpers/content';
import { publishSingleton } from '../../../../test/helpers/social';
import { enter, join, newMap, TICKET, ticketFor, WORLD } from '../../../../test/helpers/world';
import { eventually, until } from '../../../../test/support/wait';
import { SECOND } from '../../../core/clock';

const server = useServer(WORLD);
const staff = () => actor(server.owner);

test('a new character of the sample game enters, walks to the nearest monster, kills it and picks up a drop', async () => {
  const hero = await newHero(server);
  const visitor = await enter(hero);
  const { x, y } = visitor.me();
  expect(visitor.me().toJSON()).toMatchObject({ name: hero.name, level: 1, moving: false, partyId: '' });
  expect([x % 1, y % 1, visitor.me().maxHealth - visitor.me().health]).toEqual([0, 0, 0]);
  expect(await visitor.ask('move', { x: x + 1, y })).toBe('OK');
  await until(() => visitor.me().x === x + 1);

  const [[key, monster]] = [...visitor.room.state.monsters].sort(
    ([, a], [, b]) => distance(a, { x, y }) - distance(b, { x, y }),
  );
  const [{ skillId }] = visitor.heard('welcome')[0].skills;
  // It wanders until it is hit.
  do await visitor.approach(() => monster, 4);
  while ((await visitor.cast(skillId, key)) === 'OUT_OF_RANGE');
  await until(async () => (await visitor.cast(skillId, key)) === 'NO_TARGET', { interval: 100 });
  expect(visitor.heard('cast').length).toBeLessThanOrEqual(5);

  const drop = await until(() => visitor.heard('drops')[0]);
  expect(visitor.heard('reward')).toMatchObject([{ monsterId: 'ink-blot', killerId: hero.id, experience: 20 }]);
  await visitor.approach(() => drop, 2);
  expect(await visitor.pickUp(drop.id)).toBe('PICKED_UP');
});

test('a ticket works once, for 30 seconds, and is stored only as a hash', async () => {
  const hero = await newHero(server);
  const [raced, late, inTime] = [await ticketFor(hero), await ticketFor(hero), await ticketFor(hero)];
  expect(JSON.stringify(await server.db.worldTicket.findMany())).not.toContain(raced.options.ticket);
  const outcomes = await Promise.allSettled([join(raced), join(raced), join(raced)]);
  expect(outcomes.map((each) => each.reason?.code).sort()).toEqual([4401, 4401, undefined]);

  server.clock.advance(30 * SECOND - 1);
  const room = await join(inTime);
  room.onMessage('*', () => undefined);
  await room.leave();
  server.clock.advance(1);
  for (const options of [late.options, {}, { ticket: 7 }, { ticket: '\0' }, null]) {
    await expect(join({ url: late.url, options })).rejects.toMatchObject({ code: JoinRefusal.BAD_TICKET });
  }
});

test("a ticket is for one's own character, and a map whose requirements it meets", async () => {
  const [hero, other] = await newHeroes(server, 2);
  expect(await hero.client.error(TICKET, { characterId: other.id })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await hero.client.error(TICKET, { characterId: hero.id, mapId: 'silent-spire' })).toMatchObject({
    code: 'NOT_ALLOWED',
    message: expect.stringContaining('level 49'),
  });

  const { url, options } = await ticketFor(hero);
  const room = await join({ url, options: { ...options, mapId: 'silent-spire', characterId: other.id } });
  room.onMessage('*', () => undefined);
  await until(() => room.state?.players?.has(hero.id));
  expect(room.state.mapId).toBe('margin-meadows');
  await room.leave();
});

test('an account has one connection, whichever character and map', async () => {
  const hero = await newHero(server);
  const twin = await newHero(server, undefined, hero.client);
  const first = await enter(hero);
  const second = await enter(hero);
  expect(await first.left()).toBe(LeaveCode.REPLACED);
  expect(second.sees()).toEqual([hero.id]);
  await enter(twin, await newMap(server));
  expect(await second.left()).toBe(LeaveCode.REPLACED);
});

test('a kick, a ban and a deletion end the stay, and a kick voids a ticket', async () => {
  const [kicked, banned, deleted, bystander] = await newHeroes(server, 4);
  const mapId = await newMap(server);
  const [a, b, c, watcher] = await Promise.all([kicked, banned, deleted, bystander].map((hero) => enter(hero, mapId)));
  await until(() => watcher.sees().length === 4);
  const ticket = await ticketFor(kicked);

  await server.owner.query(`mutation { kickPlayer(accountId: "${kicked.accountId}", reason: "Rude") { id } }`);
  await staff().act('banPlayer', { accountId: banned.accountId, reason: 'Cheat' });
  await deleted.client.query(`mutation { deleteCharacter(id: "${deleted.id}") { id } }`);
  expect([await a.left(), await b.left(), await c.left()]).toEqual([
    LeaveCode.KICKED,
    LeaveCode.BANNED,
    LeaveCode.GONE,
  ]);
  await eventually(() => expect(watcher.sees()).toEqual([bystander.id]));
  await expect(join(ticket)).rejects.toMatchObject({ code: JoinRefusal.NOT_ADMITTED, message: 'KICKED' });
});

test('scheduled maintenance empties the map, and admits no ticket', async () => {
  const hero = await newHero(server);
  const visitor = await enter(hero);
  const ticket = await ticketFor(hero);
  const at = (seconds: number) => new Date(server.clock.now().getTime() + seconds * SECOND);
  await server.owner.query('mutation ($input: MaintenanceInput!) { startMaintenance(input: $input) { id } }', {
    input: { title: 'Down', body: 'Back soon', startsAt: at(5), endsAt: at(10) },
  });
  server.clock.advance(5 * SECOND);
  expect(await visitor.left()).toBe(LeaveCode.MAINTENANCE);
  await expect(join(ticket)).rejects.toMatchObject({ code: JoinRefusal.NOT_ADMITTED, message: 'MAINTENANCE' });
  expect(await hero.client.error(TICKET, { characterId: hero.id })).toMatchObject({ code: 'MAINTENANCE' });
  server.clock.advance(5 * SECOND);
});

test('a full map refuses, and a deleted one closes', async () => {
  const [hero, other] = await newHeroes(server, 2);
  const mapId = await newMap(server);
  await publishSingleton(server, 'WorldSettings', { maxPlayers: 1 });
  const visitor = await enter(hero, mapId);
  await expect(enter(other, mapId)).rejects.toMatchObject({ code: JoinRefusal.TOO_MANY, message: 'MAP_FULL' });

  const ticket = await ticketFor(other, mapId);
  for (const each of [hero, other]) await ticketFor(each, 'margin-meadows');
  await editor(server.owner).remove('gameMap', mapId);
  await publishSingleton(server, 'WorldSettings', { maxPlayers: 300 });
  expect(await visitor.left()).toBe(LeaveCode.GONE);
  await expect(join(ticket)).rejects.toMatchObject({ code: JoinRefusal.NOT_ADMITTED });
});

test('a page of another origin may send credentials, as colyseus.js does', async () => {
  const origin = 'https://game.example.com';
  const headers = { origin, 'access-control-request-headers': 'content-type' };
  const response = await fetch(`${server.url}/world/matchmake/joinOrCreate/map`, { method: 'OPTIONS', headers });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'access-control-allow-origin': origin,
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': 'content-type',
  });
});

test.runIf(onPostgres)('a second server knows the tickets and the connections of the first', async () => {
  const second = await server.sibling();
  const hero = await newHero(server);
  const first = await enter(hero);
  await second.app.services.world.prepare();
  const { url, options } = await ticketFor(hero, await newMap(server));
  await second.app.services.content.refresh();
  const room = await join({ url: url.replace(new URL(server.url).host, new URL(second.url).host), options });
  room.onMessage('*', () => undefined);
  expect(await first.left()).toBe(LeaveCode.REPLACED);
  await expect(join({ url, options })).rejects.toMatchObject({ code: JoinRefusal.BAD_TICKET });
  await second.close();
});

test('behind a proxy, the ticket names the public address, and only listed origins are let in', async () => {
  const hero = await newHero(server);
  await server.restart({ env: { PUBLIC_URL: 'https://game.example.com', CORS_ORIGINS: 'https://game.example.com' } });
  const { url, options } = await ticketFor(hero);
  expect(url).toBe('wss://game.example.com/world');
  const response = await fetch(`${server.url}/world/matchmake/joinOrCreate/map`, {
    ...{ method: 'POST', body: JSON.stringify(options), headers: { origin: 'https://other.example.com' } },
  });
  expect(response.headers.has('access-control-allow-origin')).toBe(false);
  expect((await response.json()).room).not.toHaveProperty('publicAddress');
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});

test('a game that was published without the world is played by the defaults, and keeps its rows when that goes off again', async () => {
  const older = await startServer({ sample: true });
  const hero = await newHero(older);
  await older.restart({ env: WORLD.env });
  await editor(older.owner).update('skill', 'firm-strike', { range: 100 });
  await editor(older.owner).publish();
  const visitor = await enter(hero);
  expect(await visitor.cast('firm-strike', 'ink-blot:1')).toBe('OK');
  await until(() => visitor.heard('hits').some(({ targetId, damage }) => targetId === hero.id && damage > 0));

  await older.restart({ env: { MODULES: undefined } });
  await editor(older.owner).update('skill', 'firm-strike', { manaCost: 1 });
  await editor(older.owner).publish();
  expect((await fetch(`${older.url}/world/matchmake/joinOrCreate/map`, { method: 'POST' })).status).toBe(404);
  await older.restart({ env: WORLD.env });
  expect((await older.owner.query('{ skill(id: "firm-strike") { range manaCost } }')).skill).toEqual({
    range: 100,
    manaCost: 1,
  });
});
