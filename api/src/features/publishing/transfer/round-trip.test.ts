import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';
import { transfers } from '../../../../test/helpers/transfer';
import { MINUTE } from '../../../core/clock';

const sdl = `
  enum Tone { WARM COLD }
  type Spot { x: Int!, tags: [String!] }
  type Stop { name: String!, spot: Spot, detours: [Spot!] }
  type Route @collection(plural: "routes") {
    id: ID!, text: String, big: SafeInt, ratio: Float, open: Boolean, at: DateTime, tone: Tone, extra: JSON
    words: [String!], numbers: [Float!], start: Spot, stops: [Stop!]!
  }`;
const server = useServer({ sample: true, sdl });
const { preview, apply, rows, download, reset } = transfers(server);
afterEach(reset);

const awkward = [
  '=1+1',
  '-5',
  '+x',
  '@x',
  "'=x",
  '0123',
  '1-2',
  '9.99E+14x',
  'a|b',
  'a;b',
  'a,b',
  '[x]',
  '#note',
  'int',
  'TRUE',
  '"',
  '两\n行',
  '😀',
  '_x000D_',
];
const text = fc.oneof(fc.constantFrom(...awkward), fc.stringMatching(/^[!-~]([ -~]{0,10}[!-~])?$/));
const list = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const float = fc.double({ noNaN: true, min: -1e9, max: 1e9 }).map((value) => value + 0);
const spot = fc.record({ x: fc.integer(), tags: fc.option(list(text)) }, { noNullPrototype: true });
const route = fc.record({
  text: fc.option(text),
  big: fc.option(fc.maxSafeInteger()),
  ratio: fc.option(float),
  open: fc.option(fc.boolean()),
  at: fc.option(fc.integer({ min: 0, max: 2e9 }).map((seconds) => new Date(seconds * 1001).toISOString())),
  tone: fc.constantFrom('WARM', 'COLD', null),
  extra: fc.option(fc.oneof(text, fc.integer(), fc.record({ key: list(text) }))),
  words: fc.option(list(text)),
  numbers: fc.option(list(float)),
  start: fc.option(spot),
  stops: fc.array(fc.record({ name: text, spot: fc.option(spot), detours: fc.option(list(spot)) }), { maxLength: 3 }),
});

it.each(['xlsx', 'csv', 'json'])(
  'brings random rows back from %s exactly, and changes nothing when they are there',
  async (format) => {
    const random = fc
      .sample(route, { seed: 6, numRuns: 150 })
      .map((row, index) => ({ id: String(index).padStart(3, '0'), ...row }));
    await apply('routes.json', JSON.stringify(random));
    expect(await rows('routes')).toEqual(JSON.parse(JSON.stringify(random)));
    expect(await preview(`routes.${format}`, await download(`collections=routes&format=${format}`))).toMatchObject({
      ready: true,
      difference: { totalCount: 0 },
    });

    const file = await download(`collections=routes&format=${format}&stamped=false`);
    await reset();
    await apply(`routes.${format}`, file);
    expect(await rows('routes')).toEqual(JSON.parse(JSON.stringify(random)));
  },
);

it.each(['xlsx', 'json'])(
  'changes nothing when the whole game goes out and in as %s, whatever a sheet cannot show',
  async (format) => {
    await editor(server.owner).create('route', { text: ' padded ', words: [], stops: [] });
    await editor(server.owner).create('route', { text: '', stops: [] });
    const result = await preview(`content.${format}`, await download(`format=${format}&stamped=false`), {
      removeMissing: true,
    });
    expect(result).toMatchObject({ problems: { nodes: [] }, difference: { totalCount: 0 } });
    expect(result.sheets.filter(({ collection }) => !collection)).toEqual([]);
  },
);

it("does not let Monday's sheet undo Tuesday's fixes, and shows the true conflicts", async () => {
  const edit = editor(server.owner);
  const monday = (await download('collections=levels&format=csv')).toString();
  server.clock.advance(MINUTE);
  await edit.update('level', 'level-01', { hint1: 'Fixed on Tuesday' });
  await edit.update('level', 'level-02', { answer: 'tuesday' });
  await edit.remove('level', 'level-03');
  const { duplicateLevel: added } = await server.owner.query('mutation { duplicateLevel(id: "level-04") { id } }');

  const file = monday.replace(',sunflower,', ',from the sheet,').replace(',starfish,', ',monday,');
  const result = await preview('levels.csv', file, { removeMissing: true });
  expect(result.ready).toBe(false);
  expect(result.conflicts.nodes).toMatchObject([
    { key: 'levels/level-02/answer', current: 'tuesday', file: 'monday', winner: null },
    { key: `levels/${added.id}`, file: null },
  ]);

  const resolutions = [{ key: 'levels/level-02/answer', winner: 'FILE' }];
  expect(await apply('levels.csv', file, { removeMissing: true, resolutions, conflicts: 'CONSOLE' })).toMatchObject({
    added: 0,
    changed: 2,
    removed: 0,
  });
  expect((await rows('levels')).slice(0, 3)).toMatchObject([
    { answer: 'from the sheet', hint1: 'Fixed on Tuesday' },
    { answer: 'monday' },
    { id: 'level-04' },
  ]);
});
