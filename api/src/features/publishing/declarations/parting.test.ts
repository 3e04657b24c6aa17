import pg from 'pg';
import { afterEach, describe, expect, it } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { after, changeSets, passTime } from '../../../../test/helpers/change-set';
import { editor, fetchSnapshot, heldEdits, PUBLISH, SETTLE } from '../../../../test/helpers/content';
import { declare, DELETE, DISCARD, pending, SAVE, table } from '../../../../test/helpers/declarations';
import { newGuest } from '../../../../test/helpers/player';
import { until } from '../../../../test/support/wait';

const server = useServer({ env: { MODULES: 'none', RATE_LIMITS: 'off' } });
const edit = () => editor(server.owner);
const sets = () => changeSets(server.owner);
const save = (type: string, ...fields: string[]) => declare(server.owner, type, table(type, ...fields));
const heldKeys = async () => (await heldEdits(server.owner)).map(({ change }) => change.key);
const rows = async (plural: string, fields: string) =>
  (await server.owner.query(`{ rows: ${plural} { nodes { ${fields} } } }`)).rows.nodes;
const allHeld = async (putBack: boolean) => ({
  edits: (await heldEdits(server.owner)).map(({ id }) => ({ id })),
  putBack,
});

afterEach(async () => {
  await server.owner.query(DISCARD);
  const held = await allHeld(false);
  if (held.edits.length > 0) await server.owner.query(SETTLE, held);
});

describe('what no longer fits the draft is held', () => {
  it('a row, after a rollback of its declaration', async () => {
    await save('Ant', 'legs: Int!');
    const first = await edit().publish();
    await save('Ant', 'legs: String');
    await edit().publish();
    await edit().create('ant', { id: 'fits', legs: '6' });
    await edit().create('ant', { id: 'wordy', legs: 'many' });
    await edit().rollback(first);

    expect(await rows('ants', 'id legs')).toEqual([{ id: 'fits', legs: 6 }]);
    await server.restart();
    expect(await heldKeys()).toEqual(['ants/wordy']);
    expect((await server.owner.error(SETTLE, await allHeld(true))).code).toBe('INVALID_CONTENT');
    await save('Ant', 'legs: String');
    await server.owner.query(SETTLE, await allHeld(true));
    expect(await rows('ants', 'legs')).toEqual([{ legs: '6' }, { legs: 'many' }]);
  });

  it('a row, when a scheduled declaration goes live', async () => {
    await save('Bee', 'name: String');
    await edit().publish();
    await save('Bee', 'name: String!');
    await sets().do('schedule', { publishAt: after(server, 60_000) });
    await edit().create('bee', { id: 'nameless' });
    await passTime(server, 61_000);
    expect([await rows('bees', 'name'), await heldKeys()]).toEqual([[], ['bees/nameless']]);
  });

  it('a declaration, when scheduled rows go live, and a row that returns from its set', async () => {
    await save('Cat', 'name: String');
    await edit().publish();
    await edit().create('cat', { id: 'first' });
    await sets().do('schedule', { publishAt: after(server, 60_000) });
    await edit().create('cat', { id: 'second' });
    const { id } = await sets().do('schedule', { publishAt: after(server, 120_000) });
    await save('Cat', 'name: String!');
    await save('Dog', 'name: String!');

    await sets().do('withdraw', { id });
    expect([await rows('cats', 'name'), await heldKeys()]).toEqual([[], ['cats/second']]);
    await passTime(server, 61_000);
    expect(await rows('cats', 'name')).toEqual([{ name: null }]);
    expect(await heldKeys()).toEqual(['cats/second', '_declarations/Cat']);
    expect((await pending(server.owner)).changes).toMatchObject([{ key: '_declarations/Dog' }]);
  });
});

describe('a value that was entered as server-only', () => {
  it('stays with the declaration that hides it, also from a kept field', async () => {
    await save('Den', 'name: String', 'odds: Int');
    await edit().create('den', { id: 'cave', odds: 1 });
    await edit().publish();
    await save('Den', 'name: String');
    await edit().publish();
    await save('Den', 'name: String', 'odds: Int @serverOnly');
    await edit().update('den', 'cave', { odds: 777 });

    const declaration = { only: ['_declarations/Den'] };
    for (const refusal of [
      await server.owner.error(PUBLISH, { only: ['dens/cave'] }),
      await server.owner.error(DISCARD, declaration),
      await sets().refusal('schedule', { ...declaration, publishAt: after(server, 60_000) }),
      await server.owner.error(SAVE, { name: 'Den', sdl: table('Den', 'name: String') }),
    ])
      expect(refusal.message).toContain('Only the draft hides Den.odds');

    await edit().update('den', 'cave', { name: 'Cave', odds: 1 });
    await edit().publish(['dens/cave']);
    expect((await fetchSnapshot(server)).tables.dens).toEqual([{ id: 'cave', name: 'Cave', odds: 1 }]);
  });

  it('is held with that declaration when a rollback conflicts with it', async () => {
    await save('Elk', 'odds: Int');
    const first = await edit().publish();
    await declare(server.owner, 'Elk', table('Elk', 'odds: Int') + '# Wild');
    await edit().publish();
    await save('Elk', 'odds: Int @serverOnly');
    await edit().create('elk', { id: 'moose', odds: 777 });
    await edit().rollback(first);
    await server.owner.raw(PUBLISH);
    expect(JSON.stringify((await fetchSnapshot(server)).tables.elks)).not.toContain('777');
  });

  it('needs a warning accepted before a new field of its name serves it', async () => {
    await save('Fox', 'name: String', 'note: String @serverOnly');
    await edit().create('fox', { id: 'red', note: 'Rigged' });
    await edit().publish();
    await save('Fox', 'name: String', 'age: Int @default(value: 1)');
    expect((await pending(server.owner)).warnings).toEqual([]);
    await edit().publish();
    await save('Fox', 'name: String', 'age: Int', 'note: String');
    expect((await pending(server.owner)).warnings).toEqual([
      { rule: 'valuesRevealed', message: expect.stringMatching(/: Fox\.note\.$/) },
    ]);
  });

  it('stays hidden when a rollback returns to a row that still held it after its field was removed', async () => {
    await save('Yak', 'name: String', 'note: String @serverOnly');
    await edit().create('yak', { id: 'y', name: 'Old', note: 'Rigged' });
    await edit().publish();
    await save('Yak', 'name: String');
    const removed = await edit().publish();
    await save('Yak', 'name: String', 'note: String');
    await edit().update('yak', 'y', { name: 'New', note: 'Fair' });
    await edit().publish();
    await edit().rollback(removed);
    expect((await server.game().query('{ yaks { name note } }')).yaks).toEqual([{ name: 'Old', note: null }]);
  });

  it('stays hidden when a rollback brings back a table that was server-only when it was deleted', async () => {
    const sdl = table('Gem', 'odds: Int');
    await declare(server.owner, 'Gem', sdl);
    await edit().create('gem', { id: 'ruby', odds: 7 });
    const first = await edit().publish();
    await declare(server.owner, 'Gem', sdl.replace('"gems"', '"gems", serverOnly: true'));
    await edit().publish();
    await server.owner.query(DELETE, { name: 'Gem', withRows: true });
    await edit().publish();
    await edit().rollback(first);
    expect(await rows('gems', 'odds')).toEqual([{ odds: 7 }]);
    expect(await server.game().query('{ gems { odds } }')).toEqual({ gems: [] });
  });
});

it.runIf(onPostgres)(
  'finishes a request on its schema when a publish lands while its player is looked up',
  async () => {
    await save('Hen', 'eggs: Int!');
    await edit().create('hen', { id: 'h', eggs: 3 });
    await edit().create('currency', { id: 'corn', name: 'Corn' });
    const reward = { currencies: [{ currencyId: 'corn', amount: 1 }] };
    await edit().create('rewardCalendar', { id: 'a', name: 'A', days: [reward] });
    await edit().create('rewardCalendar', { id: 'b', name: 'B', days: [reward] });
    await edit().publish();
    const { token } = await newGuest(server);
    await save('Hen', 'eggs: String!');
    await edit().update('hen', 'h', { eggs: 'many' });
    await edit().remove('rewardCalendar', 'b');

    const blocker = new pg.Client(server.app.services.config.databaseUrl);
    await blocker.connect();
    const ask = () => server.game(token).query('{ me { id } hens { eggs } }');
    const claim = (id) => `${id}: claimCalendarReward(calendarId: "${id}", requestId: "${id}") { day }`;
    let underWay, claims;
    try {
      await blocker.query('BEGIN; LOCK TABLE "Account"');
      const waiting = `SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`;
      underWay = ask();
      await until(async () => (await blocker.query(waiting)).rows.length > 0);
      claims = server.game(token).query(`mutation { ${claim('a')} ${claim('b')} }`);
      await until(async () => (await blocker.query(waiting)).rows.length > 1);
      await edit().publish();
    } finally {
      await blocker.end();
    }
    expect((await underWay).hens).toEqual([{ eggs: 3 }]);
    expect(await claims).toEqual({ a: { day: 1 }, b: { day: 1 } });
    expect((await ask()).hens).toEqual([{ eggs: 'many' }]);
  },
);
