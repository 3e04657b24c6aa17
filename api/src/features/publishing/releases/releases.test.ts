import { expect, it } from 'vitest';
import { revealAnswers, editor, fetchSnapshot, level, PUBLISH } from '../../../../test/helpers/content';
import { onPostgres, startServer } from '../../../../test/harness';

async function sampleGame() {
  const server = await startServer({ sample: true });
  const price = async (id) => (await fetchSnapshot(server)).tables.mallPrices.find((row) => row.id === id);
  return { server, edit: editor(server.owner), price };
}

const CHANGES = 'totalCount changes { nodes { key kind fields { field before after authorName } } }';

it('starts with release 1, which holds two currencies and the settings', async () => {
  const server = await startServer();
  const { version, tables } = await fetchSnapshot(server);
  expect(version).toBe(1);
  expect(tables.currencies.map(({ id, startingBalance }) => [id, startingBalance])).toEqual([
    ['coins', 0],
    ['lives', 10],
  ]);
  expect(tables).toMatchObject({ levels: [], chapters: [], items: [], gameSettings: [{ revealPuzzleAnswers: false }] });
});

it('shows who changed which field, and serves the change once published, also after a restart', async () => {
  const { server, edit, price } = await sampleGame();
  await edit.update('mallPrice', 'iron-sword', { price: 45 });
  await editor(await server.staff('operator', 'second')).update('mallPrice', 'iron-sword', { salePrice: 35 });
  await server.restart();

  const { pendingChanges } = await server.owner.query(`{ pendingChanges { ${CHANGES} } }`);
  const fields = [
    { field: 'price', before: 40, after: 45, authorName: 'owner' },
    { field: 'salePrice', before: null, after: 35, authorName: 'second' },
  ];
  expect(pendingChanges.changes.nodes).toEqual([{ key: 'mallPrices/iron-sword', kind: 'CHANGED', fields }]);

  expect(await edit.publish()).toBe(3);
  expect(await price('iron-sword')).toMatchObject({ price: 45, salePrice: 35 });
  const before = await fetchSnapshot(server);
  await server.restart();
  expect(await fetchSnapshot(server)).toEqual(before);
});

it('refuses to publish a draft that has moved since its review', async () => {
  const { server, edit } = await sampleGame();
  await revealAnswers(server);
  await edit.update('level', 'level-01', { answer: 'reviewed' });
  const { fingerprint } = (await server.owner.query('{ pendingChanges { fingerprint } }')).pendingChanges;
  await edit.update('level', 'level-02', { answer: 'not reviewed' });

  expect((await server.owner.error(PUBLISH, { fingerprint })).code).toBe('CONFLICT');
  await server.owner.query(PUBLISH, { fingerprint, only: ['levels/level-01'] });
  const { levels } = (await fetchSnapshot(server)).tables;
  expect(levels.slice(0, 2).map(({ answer }) => answer)).toEqual(['reviewed', 'starfish']);
});

it('neither publishes nor discards a selection that would break a reference', async () => {
  const { server, edit } = await sampleGame();
  await edit.create('item', { id: 'rope', name: 'Rope' });
  await edit.create('mallPrice', { id: 'rope', itemId: 'rope', currencyId: 'coins', price: 1 });
  const expected = { code: 'INVALID_CONTENT', problems: [{ collection: 'mallPrices', rowId: 'rope', path: 'itemId' }] };

  expect(await server.owner.error(PUBLISH, { only: ['mallPrices/rope'] })).toMatchObject(expected);
  expect(await server.owner.error('mutation { discardChanges(only: ["items/rope"]) { count } }')).toMatchObject(
    expected,
  );
  expect(await server.owner.query('mutation { discardChanges { count } }')).toEqual({ discardChanges: { count: 2 } });
  expect((await server.owner.error(PUBLISH)).code).toBe('CONFLICT');
});

it('does not bring a rolled-back mistake back with a later publish', async () => {
  const { server, edit, price } = await sampleGame();
  await edit.update('mallPrice', 'iron-sword', { price: 4 });
  await edit.update('mallPrice', 'oak-shield', { price: 3 });
  await edit.create('level', level(31));
  await edit.publish();
  await edit.update('mallPrice', 'oak-shield', { name: 'Renamed while the mistake was live' });
  const staleRevision = await edit.revisionOf('mallPrice', 'iron-sword');

  expect(await edit.rollback(2)).toBe(4);
  await edit.update('level', 'level-01', { answer: 'unrelated' });
  await edit.publish();

  expect(await price('iron-sword')).toMatchObject({ price: 40 });
  expect(await price('oak-shield')).toMatchObject({ price: 30, name: 'Renamed while the mistake was live' });
  expect((await fetchSnapshot(server)).tables.levels).toHaveLength(30);
  expect(await edit.revisionOf('mallPrice', 'iron-sword')).toBe(staleRevision + 1);
});

it('lists releases and compares any two', async () => {
  const { server, edit } = await sampleGame();
  await edit.update('level', 'level-01', { answer: 'first' });
  await edit.publish();
  await edit.remove('level', 'level-02');
  await edit.publish();
  await edit.rollback(3);

  const { releases, back, same } = await server.owner.query(`{
    releases(first: 2) { totalCount nodes { version kind live restoredVersion previousVersion } }
    back: compareReleases(from: 4, to: 2) { ${CHANGES} }
    same: compareReleases(from: 3, to: 5) { totalCount }
  }`);
  expect(releases.totalCount).toBe(5);
  expect(releases.nodes[0]).toEqual({
    version: 5,
    kind: 'ROLLBACK',
    live: true,
    restoredVersion: 3,
    previousVersion: 4,
  });
  expect(back.changes.nodes.map(({ key, kind }) => [key, kind])).toEqual([
    ['levels/level-01', 'CHANGED'],
    ['levels/level-02', 'ADDED'],
  ]);
  expect(same.totalCount).toBe(0);
  expect((await server.owner.error('mutation { rollback(version: 99, reason: "x") { version } }')).code).toBe(
    'NOT_FOUND',
  );
});

it('gives publishes that arrive together one version each, each on top of the last', async () => {
  const { server, edit } = await sampleGame();
  const numbers = [31, 32, 33, 34, 35, 36];
  for (const number of numbers) await edit.create('level', level(number));

  const versions = await Promise.all(numbers.map((number) => edit.publish([`levels/level-${number}`])));
  expect(versions.toSorted()).toEqual([3, 4, 5, 6, 7, 8]);
  for (const version of versions)
    expect((await fetchSnapshot(server, version)).tables.levels).toHaveLength(8 - version);
});

it("fixes a currency's owner once it has been published, even after deleting it", async () => {
  const { server, edit } = await sampleGame();
  await edit.create('currency', { id: 'gems', name: 'Gems' });
  await edit.publish();
  await edit.remove('currency', 'gems');
  await edit.publish();
  await edit.create('currency', { id: 'gems', name: 'Gems', owner: 'CHARACTER' });
  expect(await server.owner.error(PUBLISH)).toMatchObject({ code: 'INVALID_CONTENT', problems: [{ path: 'owner' }] });
});

it.runIf(onPostgres)('shares the draft and the live release between processes', async () => {
  const { server, edit } = await sampleGame();
  const other = await server.sibling();
  await editor(other.owner).update('level', 'level-01', { hint1: 'from the other' });
  await edit.update('level', 'level-01', { imageUrl: '/from-this-one.png' });
  await edit.publish();

  await expect
    .poll(async () => (await fetchSnapshot(other)).tables.levels[0])
    .toMatchObject({ hint1: 'from the other', imageUrl: '/from-this-one.png' });
});
