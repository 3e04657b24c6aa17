import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { JoinRefusal, LeaveCode } from '../../../common/world/protocol';
import { findRedis } from '../../../scripts/lib/programs.mjs';
import { ALL_MODULES, onPostgres, startServer } from '../harness';
import { newHero, newHeroes } from '../helpers/community';
import { editor } from '../helpers/content';
import { enter, join, newMap, prepareTraining, ticketFor, WORLD } from '../helpers/world';
import { freePort } from '../support/free-port';
import { createStorage } from '../support/storage';
import { eventually, until } from '../support/wait';
import { expectCleanStop, startProcess } from './server-process';

const FLIES = 30;

async function startRedis(): Promise<string> {
  const port = await freePort();
  const redis = spawn(findRedis(), ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  const ended = once(redis, 'close');
  onTestFinished(async () => void (redis.kill('SIGKILL') && (await ended)));
  let output = '';
  redis.stdout.on('data', (chunk) => (output += chunk));
  await until(() => output.includes('Ready to accept connections'));
  return `redis://127.0.0.1:${port}`;
}

/** The same player, through another server. */
const through = (server, { id, client }) => ({ id, client: server.game(client.token) });

test('a room plays on while its server stands still, dies with it, and every kill counts once', async () => {
  const storage = await createStorage();
  const start = async () => {
    const server = await startProcess(storage, { env: { MODULES: ALL_MODULES }, args: ['--sample'] });
    return { ...server, owner: await server.signIn() };
  };
  const first = await start();
  await prepareTraining(first);
  await editor(first.owner).update('monster', 'fly', { experience: 1 });
  const hero = await newHero(first);
  const before = await enter(hero, await newMap(first, { fly: { count: FLIES }, post: {} }));
  await before.cast('firm-strike', 'post:1');
  for (let fly = 1; fly <= 10; fly++) await before.cast('firm-strike', `fly:${fly}`);
  await until(() => before.heard('reward').length === 10);
  const health = await until(() => before.monster('post:1').health % 1000);

  // Some of these are on their way to the database, and the later ones never reach it.
  for (let fly = 11; fly <= 20; fly++) await before.cast('firm-strike', `fly:${fly}`);
  if (process.platform !== 'win32') void first.stop('SIGSTOP');
  for (let fly = 21; fly <= 25; fly++) await before.cast('firm-strike', `fly:${fly}`);
  await until(() => !before.monster('fly:25'));
  await first.stop('SIGKILL');
  expect(await before.left()).toBe(1006);

  const second = await start();
  const after = await enter(through(second, hero));
  expect(after.monster('post:1').health).toBe(health);
  expect(after.monster('fly:10')?.health ?? 0).toBe(0);
  for (let fly = 1; fly <= FLIES; fly++) await after.cast('firm-strike', `fly:${fly}`);
  await until(() => after.heard('welcome')[0].drops.length + after.heard('drops').length >= FLIES);
  await after.leave();
  const { character } = await second
    .game(hero.client.token)
    .query(`{ character(id: "${hero.id}") { sheet { experience } } }`);
  expect(character.sheet.experience).toBe(FLIES);
  expect((await enter(through(second, hero))).heard('welcome')[0].drops).toHaveLength(FLIES);
  await expectCleanStop(second);
}, 240_000);

test.runIf(onPostgres && findRedis())(
  'two servers with a Redis share one room for a map, and one takes over when the other dies',
  async () => {
    const one = await startServer({ ...WORLD, env: { ...WORLD.env, WORLD_REDIS_URL: await startRedis() } });
    await prepareTraining(one);
    const [shared, elsewhere] = [await newMap(one, { post: {}, fly: {} }), await newMap(one)];
    const two = await one.sibling();
    const [a, b, c] = await newHeroes(one, 3);

    await enter(through(two, c), elsewhere);
    const host = await enter(a, shared);
    const guest = await enter(through(two, b), shared);
    expect(guest.room.roomId).toBe(host.room.roomId);
    await guest.cast('firm-strike', 'post:1');
    await guest.cast('firm-strike', 'fly:1');
    await until(() => guest.heard('reward')[0] && host.sees().length === 2);
    const health = await until(() => host.monster('post:1').health % 1000);
    await eventually(async () => {
      const { worldMaps } = await two.owner.query('{ worldMaps { id playerCount } }');
      expect(worldMaps).toContainEqual({ id: shared, playerCount: 2 });
      expect(worldMaps).toContainEqual({ id: elsewhere, playerCount: 1 });
    });

    const ticket = await ticketFor(a, elsewhere);
    (await join(ticket)).onMessage('*', () => undefined);
    expect(await host.left()).toBe(LeaveCode.REPLACED);
    const reused = join({ ...ticket, url: `${two.url}/world` });
    await expect(reused).rejects.toMatchObject({ code: JoinRefusal.BAD_TICKET });

    process.kill(one.app.services.world.processId, 'SIGKILL');
    expect(await guest.left()).toBe(1006);
    const back = await enter(through(two, b));
    expect(back.monster('post:1').health).toBe(health);
    expect((await enter(a, shared)).room.roomId).toBe(back.room.roomId);
    await two.owner.query(`mutation { kickPlayer(accountId: "${b.accountId}", reason: "Rude") { id } }`);
    expect(await back.left()).toBe(LeaveCode.KICKED);
    await one.close();
  },
  180_000,
);
