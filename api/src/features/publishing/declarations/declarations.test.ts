import { afterEach, expect, it } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { after, changeSets, passTime } from '../../../../test/helpers/change-set';
import { editor, fetchSnapshot, PUBLISH } from '../../../../test/helpers/content';
import { declare, DELETE, DISCARD, pending, SAVE, table } from '../../../../test/helpers/declarations';
import { listen, newGuest } from '../../../../test/helpers/player';
import { eventually, until } from '../../../../test/support/wait';

const server = useServer({ env: { MODULES: 'none' } });
const edit = () => editor(server.owner);
const save = (name: string, sdl: string, revision?: number) => declare(server.owner, name, sdl, revision);

afterEach(() => server.owner.query(DISCARD));

it('gives the admin API a table at once, and the game with its release', async () => {
  const sdl = table('Pet', 'name: String!', 'secret: Int @serverOnly');
  const { version } = await fetchSnapshot(server);
  expect(await save('pets', sdl)).toEqual({ name: 'pets', revision: 1, draftState: 'ADDED', tables: ['pets'] });
  await edit().create('pet', { id: 'fox', name: 'Fox', secret: 7 });

  expect((await server.game().error('{ pets { id } }')).message).toContain('Cannot query field "pets"');
  expect((await pending(server.owner)).changes).toMatchObject([
    { key: '_declarations/pets', kind: 'ADDED', fields: [{ field: 'sdl', before: null, after: sdl }] },
    { key: 'pets/fox', kind: 'ADDED' },
  ]);

  await edit().publish();
  expect(await server.game().query('{ pets { id name } }')).toEqual({ pets: [{ id: 'fox', name: 'Fox' }] });
  expect((await server.game().error('{ pets { secret } }')).message).toContain('Cannot query field "secret"');
  expect((await fetchSnapshot(server, version)).tables.pets).toEqual([{ id: 'fox', name: 'Fox' }]);
  expect(await (await fetch(`${server.url}/content/tables/pets`)).json()).toEqual([{ id: 'fox', name: 'Fox' }]);
});

it('reads old rows through a changed declaration as a fresh process does', async () => {
  await save('birds', table('Bird', 'name: String'));
  await edit().create('bird', { id: 'owl', name: 'Owl' });
  const first = await edit().publish();
  await edit().create('bird', { id: 'tit', name: 'Tit' });
  await save('birds', table('Bird', 'name: String', 'wings: Int! @default(value: 1)'));
  await edit().publish();
  await edit().create('bird', { id: 'emu', name: 'Emu', wings: 0 });
  await edit().update('bird', 'emu', { name: 'Emu!' });
  await save('birds', table('Bird', 'name: String', 'wings: Int! @default(value: 2)'));
  expect((await server.game().query('{ birds { wings } }')).birds).toEqual([{ wings: 1 }, { wings: 1 }]);

  const state = async () => [
    await server.owner.query('{ birds { nodes { id wings } } }'),
    await pending(server.owner),
    await fetchSnapshot(server),
  ];
  const before = await state();
  expect(before[0].birds.nodes.map(({ wings }) => wings)).toEqual([0, 2, 2]);
  await server.restart();
  expect(await state()).toEqual(before);

  const last = await edit().publish();
  const { compareReleases } = await server.owner.query(
    `{ compareReleases(from: ${first}, to: ${last}) { changes { nodes { key } } } }`,
  );
  expect(compareReleases.changes.nodes.map(({ key }) => key)).toEqual([
    '_declarations/birds',
    'birds/emu',
    'birds/tit',
  ]);
});

it('keeps rows and their declaration together in a partial publish or discard', async () => {
  await save('cats', table('Cat', 'name: String'));
  await edit().create('cat', { id: 'tom' });
  await save('toys', table('Toy', 'catId: ID @reference(to: "Cat")'));

  const refusal = async (source: string, key: string) => (await server.owner.error(source, { only: [key] })).message;
  expect(await refusal(PUBLISH, 'cats/tom')).toContain('The new table cats has 1 row, which must go together');
  expect(await refusal(PUBLISH, '_declarations/toys')).toContain('toys, line 3: catId refers to Cat');
  expect(await refusal(DISCARD, '_declarations/cats')).toContain('toys, line 3');
  await server.owner.query(DISCARD, { only: ['_declarations/toys'] });
  expect(await refusal(DISCARD, '_declarations/cats')).toContain('The new table cats has 1 row');

  await edit().publish(['_declarations/cats']);
  expect(await server.game().query('{ cats { id } }')).toEqual({ cats: [] });
  expect((await pending(server.owner)).changes).toMatchObject([{ key: 'cats/tom' }]);
});

it('discards a table with its rows, and starts empty when it is declared again', async () => {
  await save('ants', table('Ant', 'name: String'), 0);
  await edit().create('ant', { id: 'a' });
  await server.owner.query(DISCARD);
  expect((await server.owner.error('{ ants { totalCount } }')).message).toContain('Cannot query field "ants"');
  await save('ants', table('Ant', 'legs: Int!'), 0);
  expect(await server.owner.query('{ ants { totalCount } }')).toEqual({ ants: { totalCount: 0 } });
});

it('deletes a table only with its rows, and a rollback brings both back', async () => {
  await save('eels', table('Eel', 'name: String @serverOnly'));
  await edit().create('eel', { id: 'moray', name: 'Moray' });
  const version = await edit().publish();

  expect(await server.owner.error(DELETE, { name: 'eels' })).toMatchObject({ code: 'CONFLICT', rowCount: 1 });
  expect(await server.owner.error(SAVE, { name: 'eels', sdl: table('Elk', 'a: Int') })).toMatchObject({ rowCount: 1 });
  await server.owner.query(DELETE, { name: 'eels', withRows: true });
  expect(await pending(server.owner)).toMatchObject({
    changes: [{ key: '_declarations/eels' }, { key: 'eels/moray', kind: 'REMOVED' }],
    warnings: [{ rule: 'tableRemoved' }],
  });
  expect((await server.owner.error(PUBLISH, { only: ['_declarations/eels'] })).message).toContain('still has 1 row');
  await edit().publish();
  await server.restart();

  await edit().rollback(version);
  expect(await server.owner.query('{ eel(id: "moray") { name } }')).toEqual({ eel: { name: 'Moray' } });
  const { rowHistory } = await server.owner.query(
    '{ rowHistory(collection: "_declarations", id: "eels") { nodes { event } } }',
  );
  expect(rowHistory.nodes.map(({ event }) => event)).toEqual(['ROLLED_BACK', 'DELETED', 'CREATED']);
});

it('keeps the pending rows of a table that a rollback takes away, until it returns', async () => {
  const { version } = await fetchSnapshot(server);
  await save('bees', table('Bee', 'name: String'));
  await edit().publish();
  await edit().create('bee', { id: 'queen' });
  await edit().rollback(version);
  await save('bees', table('Bee', 'name: String'));
  expect(await server.owner.query('{ bee(id: "queen") { draftState } }')).toEqual({ bee: { draftState: 'ADDED' } });
});

it('gives a singleton its row, and adds fields to a built-in table', async () => {
  await save(
    'tuning',
    `type TuningSettings @collection(plural: "tuningSettings", singleton: true) { id: ID!, speed: Int! @default(value: 3) }
     extend type Currency { shiny: Boolean! @default(value: true) }`,
  );
  await edit().create('currency', { id: 'pearls', name: 'Pearls' });
  expect((await server.owner.error(PUBLISH, { only: ['_declarations/tuning'] })).message).toContain('exactly one row');
  await edit().publish();
  expect(await server.game().query('{ tuningSettings { speed } currencies { shiny } }')).toMatchObject({
    tuningSettings: { speed: 3 },
    currencies: expect.arrayContaining([{ shiny: true }]),
  });
});

it('serves testers a table that nobody else has, returns it to the draft, and publishes it on time', async () => {
  const signIn = `mutation { signInWithDevice(deviceSecret: "${'s'.repeat(40)}") { token account { id } } }`;
  const { token, account } = (await server.game().query(signIn)).signInWithDevice;
  await save('yaks', table('Yak', 'name: String'));
  await edit().create('yak', { id: 'y', name: 'Yak' });
  const sets = changeSets(server.owner);
  const tested = await sets.do('test', { players: [account.id] });

  expect(tested.review).toMatchObject({ totalCount: 2, errors: [] });
  expect(await server.game(token).query('{ yaks { name } }')).toEqual({ yaks: [{ name: 'Yak' }] });
  expect((await server.game().error('{ yaks { name } }')).message).toContain('Cannot query field "yaks"');
  expect((await server.owner.error('{ yaks { totalCount } }')).message).toContain('Cannot query field "yaks"');
  const { preview } = await server.owner.query(`{ preview: startUpPreview(changeSetId: "${tested.id}") { response } }`);
  expect(preview.response.errors).toBeUndefined();

  await sets.do('withdraw', { id: tested.id });
  expect((await server.game(token).error('{ yaks { name } }')).message).toContain('Cannot query field "yaks"');
  expect(await server.owner.query('{ yaks { totalCount } }')).toEqual({ yaks: { totalCount: 1 } });

  await sets.do('schedule', { publishAt: after(server, 60_000) });
  await passTime(server, 61_000);
  expect(await server.game().query('{ yaks { name } }')).toEqual({ yaks: [{ name: 'Yak' }] });
  expect(await server.owner.query('{ yaks { totalCount } }')).toEqual({ yaks: { totalCount: 1 } });
});

it('finishes a request on its own schema, and gives an open socket the new one', async () => {
  await save('gnus', table('Gnu', 'name: String', 'old: Int! @default(value: 1) @deprecated'));
  await edit().create('gnu', { id: 'g', name: 'Gnu' });
  await edit().publish();
  const { token } = await newGuest(server);
  const socket = await listen(server, token);

  // A request that reads the schema waits for the lane of large answers, which this fills.
  const { answers } = server.app.services.load;
  const { underWay } = await answers.take({ cost: 2 ** 30, holds: 0 }, async () => {
    const underWay = server.game().query('{ __type(name: "Gnu") { fields { name } } gnus { name old } }');
    await until(() => answers.waiting.length > 0);
    await save('gnus', table('Gnu', 'name: String', 'fresh: Int! @default(value: 2)'));
    await edit().update('gnu', 'g', { name: 'Renamed' });
    await edit().publish();
    return { underWay };
  });

  expect(await underWay).toEqual({
    __type: { fields: [{ name: 'id' }, { name: 'name' }] },
    gnus: [{ name: 'Gnu', old: 1 }],
  });
  expect((await socket.query('{ gnus { name fresh } }')).data).toEqual({ gnus: [{ name: 'Renamed', fresh: 2 }] });
});

it.runIf(onPostgres)('reaches a second process without a restart', async () => {
  const sibling = await server.sibling();
  await save('rams', table('Ram', 'name: String'));
  await eventually(() => editor(sibling.owner).create('ram', { id: 'r', name: 'Ram' }));
  const { fingerprint } = await pending(sibling.owner);
  await server.owner.query(PUBLISH, { fingerprint });

  await eventually(async () =>
    expect(await sibling.game().query('{ rams { name } }')).toEqual({ rams: [{ name: 'Ram' }] }),
  );
  expect(await fetchSnapshot(sibling)).toEqual(await fetchSnapshot(server));
});
