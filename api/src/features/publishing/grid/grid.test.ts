import { beforeAll, describe, expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';

const sdl = `
  enum Mood { CALM @label(en: "Quiet", zh: "安静") WILD }
  type Den { size: Int! }
  type Pet @collection(plural: "pets", title: "name") {
    id: ID!, name: String!, legs: Int, tame: Boolean, born: DateTime, mood: Mood, tags: [String!], den: Den
    friendId: ID @reference(to: "Pet")
  }`;
const EDIT = `mutation ($collection: String!, $edits: [RowEditInput!]!) {
  editRows(collection: $collection, edits: $edits) { rows }
}`;
const READ = `query ($collection: String!, $ids: [ID!]) {
  contentGrid(collection: $collection, ids: $ids) { rows orderField names }
}`;

describe('editing many rows', () => {
  const server = useServer({ sample: true, sdl });
  const read = async (collection, ids?) => (await server.owner.query(READ, { collection, ids })).contentGrid;
  async function request(collection, edits) {
    const { rows } = await read(collection);
    const revisionOf = (id) => rows.find((row) => row.id === id)?.revision ?? 1;
    return { collection, edits: edits.map((edit) => ({ revision: revisionOf(edit.id), ...edit })) };
  }
  const edit = async (collection, ...edits) =>
    (await server.owner.query(EDIT, await request(collection, edits))).editRows.rows;
  const refusal = async (collection, ...edits) => server.owner.error(EDIT, await request(collection, edits));
  const cellsOf = ({ problems }) => problems.map(({ rowId, path }) => `${rowId} ${path}`);

  beforeAll(async () => {
    for (const [id, name] of Object.entries({ a: 'Ash', b: 'Twin', c: 'Twin' })) {
      await editor(server.owner).create('pet', { id, name });
    }
  });

  it('reads rows with their order and the names that they may refer to', async () => {
    expect(await read('levels', ['level-09', 'gone'])).toMatchObject({
      orderField: 'sortOrder',
      rows: [{ id: 'level-09', revision: 1, draftState: 'PUBLISHED' }],
    });
    const { orderField, names } = await read('pets');
    expect(orderField).toBeNull();
    expect(names.Pet).toContainEqual(['a', 'Ash']);
  });

  it('swaps two unique values and returns the new revisions', async () => {
    const rows = await edit(
      'levels',
      { id: 'level-01', values: { level: 2 } },
      { id: 'level-02', values: { level: 1 } },
    );
    expect(rows).toMatchObject([2, 1].map((level) => ({ level, revision: 2, draftState: 'CHANGED' })));
    expect(await server.owner.query('{ level(id: "level-01") { level } }')).toEqual({ level: { level: 2 } });
  });

  it('changes nothing when a cell is wrong, and blames the edited cells', async () => {
    const before = await read('levels');
    const error = await refusal(
      'levels',
      { id: 'level-03', values: { level: 8 } },
      { id: 'level-04', texts: { hint1: 'fine', sortOrder: 'soon', answer: '' } },
    );
    expect(cellsOf(error).sort()).toEqual(['level-03 level', 'level-04 answer', 'level-04 sortOrder']);
    expect(await read('levels')).toEqual(before);
  });

  it('changes nothing when a row is stale, and says who changed it', async () => {
    await editor(server.owner).update('level', 'level-06', { hint1: 'theirs' });
    const texts = { hint1: 'mine' };
    const error = await refusal('levels', { id: 'level-05', texts }, { id: 'level-06', revision: 1, texts });
    expect(error).toMatchObject({ code: 'CONFLICT', id: 'level-06', changedBy: 'owner' });
    expect((await read('levels', ['level-05'])).rows[0].revision).toBe(1);
  });

  it('reads text as an import does, and a reference by its name', async () => {
    const texts = { legs: ' 4 ', tame: '是', born: '2030-01-31 09:00', mood: '安静', tags: 'x|y', friendId: 'ash' };
    expect(await edit('pets', { id: 'b', texts })).toMatchObject([
      { legs: 4, tame: true, born: '2030-01-31T09:00:00.000Z', mood: 'CALM', tags: ['x', 'y'], friendId: 'a' },
    ]);
    expect(await edit('pets', { id: 'b', texts: { legs: '', tags: '' } })).toMatchObject([{ legs: null, tags: null }]);
  });

  it('says what a number with two meanings could be, in a form that the console can translate', async () => {
    expect((await refusal('pets', { id: 'b', texts: { legs: '2.000' } })).problems).toMatchObject([
      { path: 'legs', rule: 'ambiguousNumber', params: { withPoint: 2, withComma: 2000 } },
    ]);
  });

  it('stores a time in UTC', async () => {
    const [row] = await edit('pets', { id: 'c', values: { born: '2030-01-31T09:00:00+08:00' } });
    expect(row.born).toBe('2030-01-31T01:00:00.000Z');
  });

  it.each([
    ['values', 'colour', 'red'],
    ['values', 'id', 'z'],
    ['values', 'legs', '4'],
    ['values', 'name', { en: 'Ash' }],
    ['values', 'name', null],
    ['values', 'born', 'May 5'],
    ['values', 'den', { size: 1 }],
    ['texts', 'legs', 4],
    ['texts', 'friendId', 'Twin'],
    ['texts', 'friendId', 'Nobody'],
  ])('refuses %s whose %s is %j', async (part, field, value) => {
    expect(cellsOf(await refusal('pets', { id: 'a', [part]: { [field]: value } }))).toEqual([`a ${field}`]);
  });

  it('refuses unknown and repeated rows, and cells that are not an object', async () => {
    expect((await refusal('pets', { id: 'gone' })).code).toBe('NOT_FOUND');
    expect((await refusal('pets', { id: 'a' }, { id: 'a' })).code).toBe('BAD_USER_INPUT');
    expect((await refusal('pets', { id: 'a', values: [1] })).code).toBe('BAD_USER_INPUT');
  });
});
