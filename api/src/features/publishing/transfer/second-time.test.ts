import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { afterEach, expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { editor, fetchSnapshot, heldEdits } from '../../../../test/helpers/content';
import { transfers } from '../../../../test/helpers/transfer';

const sdl = `
  type Entry { item: String!, weight: Int!, note: String }
  type Chest @collection(plural: "chests", title: "name") { id: ID!, name: LocalizedText!, entries: [Entry!]! }
  type Tip @collection(plural: "tips", title: "text") { id: ID!, text: String!, topic: String, level: Int }
  type Stage @collection(plural: "stages") { id: ID!, name: String! }
  type Badge @collection(plural: "badges") { id: ID!, name: String! }
  type Medal @collection(plural: "medals") { id: ID!, sortOrder: Int! }`;
const server = useServer({ sample: true, sdl });
const { preview, apply, rows, download, reset } = transfers(server);
const edit = () => editor(server.owner);
afterEach(reset);

const csv = (...lines: string[]) => lines.join('\n');
const exported = async (plural) => (await download(`collections=${plural}&format=csv`)).toString();
const idsOf = async (plural) => (await rows(plural)).map(({ id }) => id);
const entries = (...items) => items.map((item, at) => ({ item, weight: 30 - at, note: `about ${item}` }));

async function twoChests() {
  await edit().create('chest', { id: 'oak', name: { en: 'Oak', zh: '橡木' }, entries: entries('rope', 'axe', 'map') });
  await edit().create('chest', { id: 'tin', name: { en: 'Tin' }, entries: entries('coin', 'bell') });
  return exported('chests');
}

it('merges languages and items with what the console changed, and names the one cell in conflict', async () => {
  const file = (await twoChests()).replace('Oak', 'Old oak').replace('rope,30', 'rope,1').replace('map,28', 'map,2');
  const [rope, axe, map] = entries('rope', 'axe', 'map');
  const lamp = { item: 'lamp', weight: 5, note: null };
  const theirs = [lamp, rope, { ...axe, weight: 9 }, { ...map, weight: 3 }];
  await edit().update('chest', 'oak', { name: { en: 'Oak', zh: '老橡木' }, entries: theirs });

  expect((await preview('chests.csv', file)).conflicts.nodes).toEqual([
    { key: 'chests/oak/entries.2.weight', current: 3, file: 2, winner: null },
  ]);
  await apply('chests.csv', file, { conflicts: 'FILE' });
  expect((await rows('chests'))[0]).toEqual({
    id: 'oak',
    name: { en: 'Old oak', zh: '老橡木' },
    entries: [lamp, { ...rope, weight: 1 }, { ...axe, weight: 9 }, { ...map, weight: 2 }],
  });
});

it('changes nothing when an export is sorted by any column', async () => {
  const [header, ...lines] = parse(await twoChests(), { bom: true });
  for (const column of header.keys()) {
    const sorted = lines.toSorted((a, b) => a[column].localeCompare(b[column]));
    for (const order of [sorted, sorted.toReversed()]) {
      const result = await preview('chests.csv', stringify([header, ...order]));
      expect(result, header[column]).toMatchObject({ ready: true, difference: { totalCount: 0 }, kept: { nodes: [] } });
    }
  }
});

it("keeps a row's own fields when its first line goes, and an item's when their column goes", async () => {
  const lines = parse(await twoChests(), { bom: true });
  const note = lines[0].indexOf('entries.note');
  await apply('chests.csv', stringify(lines.toSpliced(1, 1).map((line) => line.toSpliced(note, 1))));
  expect((await rows('chests'))[0]).toMatchObject({
    name: { en: 'Oak' },
    entries: entries('rope', 'axe', 'map').slice(1),
  });
});

it('lists what it kept against the file, and lets the file win', async () => {
  const original = await exported('levels');
  await apply('levels.csv', original.replace(',sunflower,', ',daisy,'));
  await edit().remove('level', 'level-03');

  expect(await preview('levels.csv', original, { conflicts: 'FILE' })).toMatchObject({
    difference: { totalCount: 0 },
    kept: {
      nodes: [
        { key: 'levels/level-01/answer', current: 'daisy', file: 'sunflower', winner: 'CONSOLE' },
        { key: 'levels/level-03', current: null },
      ],
    },
  });
  const resolutions = [{ key: 'levels/level-01/answer', winner: 'FILE' }];
  expect(await apply('levels.csv', original, { resolutions })).toMatchObject({ changed: 1, added: 0 });
  expect(await apply('levels.csv', original, { kept: 'FILE' })).toMatchObject({ changed: 0, added: 1 });
  expect((await server.owner.query('{ pendingChanges { totalCount } }')).pendingChanges.totalCount).toBe(0);
});

const tips = (...lines) => csv('text,topic,level', ...lines);

it('corrects the rows that a file added without ids, under any name, and keeps what a colleague did to them', async () => {
  await apply('tips.csv', tips('Jump twice,moves,1', 'Drink ofetn,health,2', 'Rest at inns,health,3'));
  const [jump, drink, rest] = await idsOf('tips');
  await edit().update('tip', jump, { level: 9 });

  const corrected = tips('Jump twice,moves,1', 'Drink often,health,2', 'Rest at inns,health,4', 'Sell junk,shops,5');
  expect(await apply('tips (2).csv', corrected, { collection: 'tips' })).toMatchObject({ added: 1, changed: 2 });
  expect(await rows('tips')).toMatchObject([
    { id: jump, level: 9 },
    { id: drink, text: 'Drink often' },
    { id: rest, level: 4 },
    { text: 'Sell junk' },
  ]);
});

it('corrects one of several equal lines', async () => {
  const line = 'Jump twice,moves,1';
  await apply('tips.csv', tips(line, line, line));
  const ids = await idsOf('tips');
  expect(await apply('tips.csv', tips(line, 'Jump twice,moves,2', line))).toMatchObject({ added: 0, changed: 1 });
  expect(await rows('tips')).toMatchObject([1, 2, 1].map((level, at) => ({ id: ids[at], level })));
});

it('takes one correction after another, also of a published row', async () => {
  const withLevel = (level) => tips(`Jump twice,moves,${level}`, 'Rest at inns,health,3');
  await apply('tips.csv', withLevel(1));
  await edit().publish();
  for (const level of [2, 5, 2, 1]) expect(await apply('tips.csv', withLevel(level))).toMatchObject({ changed: 1 });
  expect((await server.owner.query('{ pendingChanges { totalCount } }')).pendingChanges.totalCount).toBe(0);
  for (const id of await idsOf('tips')) await edit().remove('tip', id);
  await edit().publish();
});

it('keeps what it notes in a row out of search, history and the audit log', async () => {
  await apply('tips.csv', tips('Jump twice,moves,', 'Rest at inns,health,'));
  const [jump] = await idsOf('tips');
  expect((await server.owner.query('{ tips(search: "2") { totalCount } }')).tips.totalCount).toBe(0);
  await edit().remove('tip', jump);
  await reset();
  const shown = await server.owner.query(`{ rowHistory(collection: "tips", id: "${jump}") { nodes { data } } }`);
  const recorded = JSON.stringify([shown, await server.db.auditLog.findMany({ select: { details: true } })]);
  expect(recorded).toContain('Rest at inns');
  expect(recorded).not.toMatch(/_position|_line/);
});

it('asks when a line may be a correction, and adds one that is plainly new', async () => {
  await apply('tips.csv', tips('Jump twcie,moves,1'));
  const corrected = tips('Jump twice,moves,1');
  expect(await preview('tips.csv', corrected)).toMatchObject({
    ready: false,
    conflicts: { nodes: [{ current: { text: 'Jump twcie' }, file: { text: 'Jump twice' } }] },
  });
  expect((await preview('tips.csv', corrected, { conflicts: 'CONSOLE' })).difference.counts).toMatchObject([
    { added: 1 },
  ]);
  expect(await apply('tips.csv', corrected, { conflicts: 'FILE' })).toMatchObject({ added: 0, changed: 1 });
  expect(await apply('tips.csv', tips('Sell junk,shops,5'))).toMatchObject({ added: 1, changed: 0 });
});

it("gives new rows the file's order in the preview, the list, the export and the game, and moves no other", async () => {
  const stages = (...ids) => csv('id,name', ...ids.map((id) => `${id},Stage ${id}`));
  const first = ['1', '2', '10', 'b', 'a'];
  expect((await preview('stages.csv', stages(...first))).difference.changes.nodes.map(({ title }) => title)).toEqual(
    first,
  );
  await apply('stages.csv', stages(...first));
  const version = await edit().publish();

  await apply('stages.csv', stages('0', '1', '2', '4', '3', '10', 'z'));
  await apply('stages.csv', stages('z', 'y', 'a', 'x', '1'));
  await edit().create('stage', { id: 'c', name: 'Made by hand' });
  await edit().publish();
  const order = ['0', '1', '2', '4', '3', '10', 'b', 'a', 'z', 'y', 'x', 'c'];
  expect(await idsOf('stages')).toEqual(order);
  expect((await server.owner.query('{ stages { nodes { id } } }')).stages.nodes.map(({ id }) => id)).toEqual(order);
  expect(await fetchSnapshot(server, version)).toMatchObject({
    full: true,
    tables: { stages: order.map((id) => ({ id })) },
  });
  expect(JSON.stringify(await fetchSnapshot(server))).not.toContain('_position');
});

it('puts rows without a sort order after the others, as the file has them', async () => {
  const lines = ['c', 'a', 'b'].map((id) => `${id},${id},Why?,"[""yes"",""no""]",0`);
  await apply('chapters.csv', csv('id,title,questions.prompt,questions.options,questions.correctIndex', ...lines));
  expect((await idsOf('chapters')).slice(-3)).toEqual(['c', 'a', 'b']);
});

const badges = (...ids) => csv('id,name', ...ids.map((id) => `${id},Badge ${id}`));
const removeBadges = () => Promise.all(['a', 'b'].map((id) => edit().remove('badge', id)));

it("never takes a row's place for an edit, and tells clients when only the order has changed", async () => {
  await apply('badges.csv', badges('a', 'b'));
  const inOrder = await edit().publish();
  await removeBadges();
  const { id } = await apply('badges.csv', badges('b', 'a'));
  const { undoImport } = await server.owner.query(`mutation { undoImport(id: "${id}") { reverted kept } }`);
  expect(undoImport).toEqual({ reverted: 2, kept: 0 });

  await edit().publish();
  await apply('badges.csv', badges('b', 'a'));
  await edit().rollback(inOrder);
  expect(await heldEdits(server.owner)).toEqual([]);

  await removeBadges();
  await edit().publish();
  await apply('badges.csv', badges('b', 'a'));
  const reversed = await edit().publish();
  await edit().rollback(inOrder);
  expect((await fetchSnapshot(server, reversed)).tables.badges).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});

it('leaves no client to sort by a sortOrder that its table does not go by', async () => {
  await apply('medals.csv', csv('id,sortOrder', 'tin,1', 'gold,2'));
  const version = await edit().publish();
  await edit().update('medal', 'tin', { sortOrder: 3 });
  await edit().publish();
  expect((await fetchSnapshot(server, version)).tables.medals).toMatchObject([{ id: 'tin' }, { id: 'gold' }]);
});
