import { expect, onTestFinished, test } from 'vitest';
import { changeSets, offer } from '../helpers/change-set';
import { editor, fetchSnapshot, PUBLISH } from '../helpers/content';
import { OWNER } from '../harness';
import { DEVICE_SIGN_IN, listen, newGuest } from '../helpers/player';
import { startPostgres } from '../support/postgres-server';
import { startRelay } from '../support/relay';
import { createStorage } from '../support/storage';
import { eventually } from '../support/wait';
import { expectContentServed, expectRetryable } from './outage-checks';
import { expectCleanDoctor, expectCleanStop, STAFF_SIGN_IN, startProcess } from './server-process';
import { Workload } from './workload';

const LONG = { timeout: 240_000 };
const ME = '{ me { id } }';

const untilReady = (server) => eventually(async () => expect(await server.readiness()).toBe(200));

async function expectOthersUnavailable(server, player, owner) {
  const refusals = await Promise.all([
    server.game(player.token).error(ME),
    server.game().error(DEVICE_SIGN_IN, { secret: 'a device that is new here' }),
    server.admin(owner.token).error('{ viewer { id } }'),
    server.admin().error(STAFF_SIGN_IN, OWNER),
  ]);
  expectRetryable(refusals, /out of reach/);
  expect(await server.readiness()).toBe(503);
  expect((await fetch(`${server.url}/health/live`)).status).toBe(200);
}

test('PostgreSQL restarts and crashes under load, and two processes recover by themselves', LONG, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const { dataDir } = await createStorage({ migrated: false });
  const place = { dataDir, env: { DATABASE_URL: postgres.url } };
  const relay = await startRelay(postgres.url);
  const [near, far] = await Promise.all([
    startProcess(place),
    startProcess(place, { env: { DATABASE_URL: relay.url } }),
  ]);
  const load = await Workload.prepare(near);
  const edit = editor(load.owner);
  const tester = await newGuest(near);
  await edit.create('currency', { id: 'tokens', name: 'Tokens' });
  await changeSets(load.owner).do('test', { players: [tester.supportCode] });

  for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
    const [stays, kicked] = [await newGuest(far), await newGuest(far)];
    const [staying, leaving] = [await listen(far, stays.token), await listen(far, kicked.token)];

    await load.runInto(() => postgres.halt(signal), { kind: 'publish', after: 1 });
    for (const { refusals, inDoubt } of load.lanes) if (inDoubt) expectRetryable(refusals.splice(0), /out of reach/);
    for (const server of [near, far]) {
      await expectOthersUnavailable(server, stays, load.owner);
      if (signal === 'SIGINT') await expectContentServed(server, 1, [stays.token, tester.token, 'nonsense']);
    }
    expect((await staying.query('{ mallPrices { id } }')).data.mallPrices).toHaveLength(2);
    expect((await staying.query(ME).catch((errors) => errors))[0].extensions.code).toBe('UNAVAILABLE');
    expect(await await listen(far, tester.token).catch((closed) => closed)).toMatchObject({ code: 1013 });

    // The far process is the last to get through, and so misses what happens next.
    relay.set('refusing');
    await postgres.start();
    await untilReady(near);
    await load.expectNothingLostOrDoubled();
    await edit.update('currency', 'gems', { name: `Gems after ${signal}` });
    const version = await edit.publish(['currencies/gems']);
    await load.owner.query(`mutation { kickPlayer(accountId: "${kicked.id}", reason: "Meanwhile") { id } }`);
    expect((await fetchSnapshot(far)).version).toBeLessThan(version);

    relay.set('open');
    expect(await leaving.untilClosed()).toMatchObject({ reason: 'KICKED' });
    expect(leaving.events.at(-1)).toMatchObject({ kind: 'KICKED', reason: 'Meanwhile' });
    await eventually(() => expect(staying.events.at(-1)).toMatchObject({ kind: 'CONTENT_PUBLISHED', version }));
    expect(await fetchSnapshot(far, 1)).toMatchObject({ version, full: false });
    expect(await stays.query(ME)).toEqual({ me: { id: stays.id } });
    await load.changePlayers();
  }

  await expectCleanDoctor(place);
  await postgres.halt('SIGINT');
  await Promise.all([near, far].map(expectCleanStop));
});

test('a network that loses the answer to a commit, and then falls silent', LONG, async () => {
  const storage = await createStorage();
  const relay = await startRelay(storage.databaseUrl);
  const server = await startProcess(storage, { env: { DATABASE_URL: relay.url, DATABASE_WAIT_SECONDS: '2' } });
  const [owner, player] = [await server.signIn(), await newGuest(server)];
  const socket = await listen(server, player.token);
  for (const id of ['coins', 'lives']) await editor(owner).create('currency', { id, name: id });
  await editor(owner).create('mallPrice', offer('lives', 5));

  const [refusal] = await Promise.all([owner.error(PUBLISH), relay.loseAnswerToCommit()]);
  expectRetryable([refusal], /out of reach/);
  await eventually(() => expect(socket.events).toMatchObject([{ kind: 'CONTENT_PUBLISHED', version: 2 }]));

  relay.set('silent');
  await expectOthersUnavailable(server, player, owner);
  await expectContentServed(server, 1, [player.token]);
  const delta = '{ contentSnapshot(since: 1) { full } }';
  expect(await player.query(delta)).toEqual({ contentSnapshot: { full: true } });

  relay.set('open');
  await untilReady(server);
  expect(await player.query(ME)).toEqual({ me: { id: player.id } });
  await eventually(async () => expect(await player.query(delta)).toEqual({ contentSnapshot: { full: false } }));
  await expectCleanStop(server);
});
