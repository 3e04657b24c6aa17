import { describe, expect, it } from 'vitest';
import { createMutation, deleteMutation, editor, level, updateMutation } from '../../../test/helpers/content';
import { useServer } from '../../../test/harness';

const paths = (error) => error.fields.map(({ path }) => path);

describe('editing the draft', () => {
  const server = useServer({ sample: true });
  const edit = () => editor(server.owner);

  it('changes only the given fields, and keeps the change from clients', async () => {
    expect(await edit().update('level', 'level-01', { hint1: 'new' })).toMatchObject({
      revision: 2,
      draftState: 'CHANGED',
    });
    const { level: row } = await server.owner.query('{ level(id: "level-01") { hint1 answer } }');
    expect(row).toEqual({ hint1: 'new', answer: 'sunflower' });
    expect((await server.game().query('{ levels { hint1 } }')).levels[0].hint1).not.toBe('new');
  });

  it('has nothing pending for a row that is edited back', async () => {
    await edit().update('level', 'level-02', { answer: 'other' });
    expect(await edit().update('level', 'level-02', { answer: 'starfish' })).toMatchObject({ draftState: 'PUBLISHED' });
  });

  it('lets one of several edits of the same revision through', async () => {
    const attempts = ['a', 'b', 'c', 'd', 'e'].map((answer) =>
      server.owner.raw(updateMutation('level'), { id: 'level-03', revision: 1, input: { answer } }),
    );
    const errors = (await Promise.all(attempts)).flatMap(({ body }) => body.errors ?? []);
    expect(errors.map(({ extensions }) => extensions)).toMatchObject(
      Array(4).fill({ code: 'CONFLICT', id: 'level-03', currentRevision: 2, changedBy: 'owner' }),
    );
  });

  it.each([
    ['level', level(1), ['input.level']],
    ['level', level(0, { answer: ' ' }), ['input.level', 'input.answer']],
    ['level', level(99, { id: 'a/b' }), ['input.id']],
    ['mallPrice', { itemId: 'missing', currencyId: 'coins', price: -1 }, ['input.price', 'input.itemId']],
    ['mallPrice', { currencyId: 'coins', price: 1 }, ['input.itemId']],
    [
      'mallPrice',
      { reward: { items: [{ itemId: 'missing', quantity: 1 }] }, currencyId: 'coins', price: 1 },
      ['input.reward.items.0.itemId'],
    ],
    [
      'chapter',
      { title: 'T', questions: [{ prompt: 'P', options: ['a', 'b'], correctIndex: 2 }] },
      ['input.questions.0.correctIndex'],
    ],
    ['chapter', { title: 'T', questions: [] }, ['input.questions']],
  ])('names the fields that are wrong in a %s', async (type, input, expected) => {
    const error = await server.owner.error(createMutation(type), { input });
    expect(error.code).toBe('BAD_USER_INPUT');
    expect(paths(error)).toEqual(expected);
  });

  it('refuses a taken id, and emptying a required field', async () => {
    const taken = await server.owner.error(createMutation('level'), { input: level(77, { id: 'level-05' }) });
    expect(taken.code).toBe('CONFLICT');
    const input = { maxStack: null };
    const emptied = await server.owner.error(updateMutation('item'), { id: 'iron-sword', revision: 1, input });
    expect(paths(emptied)).toEqual(['input.maxStack']);
  });

  it('keeps a row that is in use, and lists its users', async () => {
    const error = await server.owner.error(deleteMutation('item'), { id: 'life-potion', revision: 1 });
    expect(error.code).toBe('CONFLICT');
    expect(error.message).toContain('item "Supply Crate"');
    expect(error.message).toContain('mall price "Life Potion"');
  });

  it('deletes several rows or none', async () => {
    const source = 'mutation ($rows: [RowRevisionInput!]!) { deleteLevels(rows: $rows) { id } }';
    const rows = (revision) => [
      { id: 'level-10', revision: 1 },
      { id: 'level-11', revision },
    ];
    const removed = async () =>
      (await server.owner.query('{ levels(filter: { draftState: REMOVED }) { totalCount } }')).levels.totalCount;

    expect((await server.owner.error(source, { rows: rows(7) })).code).toBe('CONFLICT');
    expect(await removed()).toBe(0);
    await server.owner.query(source, { rows: rows(1) });
    expect(await removed()).toBe(2);
  });

  it('duplicates a row to the end of its table', async () => {
    const { duplicateLevel } = await server.owner.query(
      'mutation { duplicateLevel(id: "level-04", newId: "copy") { id level answer sortOrder draftState } }',
    );
    expect(duplicateLevel).toEqual({ id: 'copy', level: 31, answer: 'cupcake', sortOrder: 301, draftState: 'ADDED' });
  });

  it('keeps a history from which a deleted row comes back', async () => {
    await edit().create('item', { id: 'rope', name: 'Rope' });
    await edit().update('item', 'rope', { name: 'Long rope' });
    await edit().remove('item', 'rope');
    const restored = await server.owner.query('mutation { restoreItem(id: "rope", toRevision: 1) { name revision } }');
    expect(restored.restoreItem).toEqual({ name: 'Rope', revision: 4 });

    const { rowHistory } = await server.owner.query(
      '{ rowHistory(collection: "items", id: "rope") { nodes { event authorName fields { field before after } } } }',
    );
    expect(rowHistory.nodes.map(({ event }) => event)).toEqual(['RESTORED', 'DELETED', 'UPDATED', 'CREATED']);
    expect(rowHistory.nodes[2].fields).toEqual([{ field: 'name', before: 'Rope', after: 'Long rope' }]);
  });

  it('answers a repeated requestId with the first result, and another use of it with CONFLICT', async () => {
    const source = 'mutation ($name: String!) { createItem(input: { name: $name }, requestId: "once") { id } }';
    const results = await Promise.all([1, 2, 3, 4].map(() => server.owner.query(source, { name: 'Lantern' })));
    expect(new Set(results.map(({ createItem }) => createItem.id)).size).toBe(1);
    expect((await server.owner.query('{ items(search: "lantern") { totalCount } }')).items.totalCount).toBe(1);
    expect((await server.owner.error(source, { name: 'Other' })).code).toBe('CONFLICT');
  });
});

describe('listing the draft', () => {
  const server = useServer({ sample: true });
  const ids = async (plural, args) =>
    (await server.owner.query(`{ list: ${plural}(${args}) { nodes { id } } }`)).list.nodes.map(({ id }) => id);

  it('searches every field whatever the case, nested ones and the names of referenced rows too', async () => {
    expect(await ids('levels', 'search: "SUNFLOWER"')).toEqual(['level-01']);
    expect(await ids('chapters', 'search: "teapot"')).toEqual(['word-building']);
    await editor(server.owner).create('mallPrice', { id: 'p', itemId: 'orchard-apple', currencyId: 'coins', price: 1 });
    await editor(server.owner).update('item', 'orchard-apple', { name: '苹果' });
    expect(await ids('mallPrices', 'search: "苹果"')).toEqual(['p']);
  });

  it('finds a generated id only when all of it is typed', async () => {
    const { id } = await editor(server.owner).create('item', { name: 'Quill' });
    await editor(server.owner).create('mallPrice', { id: 'q', itemId: id, currencyId: 'coins', price: 1 });
    expect(await ids('items', `search: "quill ${id.slice(3, 9)}"`)).toEqual([]);
    expect(await ids('mallPrices', `search: "quill ${id.slice(3, 9)}"`)).toEqual([]);
    expect(await ids('items', `search: "${id}"`)).toEqual([id]);
    expect(await ids('levels', 'search: "vel-01"')).toEqual(['level-01']);
  });

  it('filters and sorts', async () => {
    const args = 'filter: { currencyId: "gold", price: { min: 30 } }, sortBy: price, descending: true';
    expect(await ids('mallPrices', args)).toEqual(['iron-sword', 'oak-shield']);
  });

  it('pages without skipping or repeating when an earlier row is deleted meanwhile', async () => {
    const source =
      'query ($after: String) { levels(first: 20, after: $after) { nodes { level } pageInfo { hasNextPage endCursor } } }';
    const first = (await server.owner.query(source)).levels;
    await editor(server.owner).remove('level', 'level-20');
    const second = (await server.owner.query(source, { after: first.pageInfo.endCursor })).levels;
    expect([...first.nodes, ...second.nodes].map((row) => row.level)).toEqual(
      Array.from({ length: 30 }, (_, i) => i + 1),
    );
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
  });
});
