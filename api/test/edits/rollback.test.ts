import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/clock';
import { useServer } from '../harness';
import { after, changeSets, offer, passTime, pendingCount, servedOffer } from '../helpers/change-set';
import { editor, heldEdits, SETTLE } from '../helpers/content';

const server = useServer();
const edit = () => editor(server.owner);
const asking = (...prompts) => ({
  questions: prompts.map((prompt, at) => ({ prompt, options: [`${at}a`, `${at}b`], correctIndex: 0 })),
});
const prompts = async (id) =>
  (await server.game().query('{ chapters { id questions { prompt } } }')).chapters
    .find((row) => row.id === id)
    .questions.map(({ prompt }) => prompt);
const settle = (held, putBack) =>
  server.owner.query(SETTLE, { edits: held.map(({ id, revision }) => ({ id, revision })), putBack });

test('a mistake in one question does not return with an edit of another', async () => {
  await edit().create('chapter', { id: 'sums', title: 'Sums', ...asking('one', 'two') });
  const good = await edit().publish();
  await edit().update('chapter', 'sums', asking('mistake', 'two'));
  await edit().publish();
  await edit().update('chapter', 'sums', asking('mistake', 'better'));
  await edit().rollback(good);
  await edit().publish();
  expect(await prompts('sums')).toEqual(['one', 'better']);
  expect(await heldEdits(server.owner)).toEqual([]);
});

test('an edit of a question that was rolled away waits, and the rest of that edit goes on', async () => {
  await edit().create('chapter', { id: 'maps', title: 'Maps', ...asking('one') });
  const good = await edit().publish();
  await edit().update('chapter', 'maps', asking('one', 'mistake'));
  await edit().publish();
  await edit().update('chapter', 'maps', asking('better', 'mistake, reworded'));
  await edit().rollback(good);
  await edit().publish();
  expect(await prompts('maps')).toEqual(['better']);

  await settle(await heldEdits(server.owner), false);
  expect([await heldEdits(server.owner), await pendingCount(server.owner)]).toEqual([[], 0]);
});

test('an edit of a row that a rollback removed stays out until somebody decides, once', async () => {
  await edit().create('mallPrice', offer('other', 1));
  const good = await edit().publish();
  await edit().create('mallPrice', offer('wrong', 1));
  await edit().publish();
  await edit().update('mallPrice', 'wrong', { name: 'Renamed' });
  const version = await edit().rollback(good);
  await edit().update('mallPrice', 'other', { name: 'Other' });
  await edit().publish();
  expect(await servedOffer(server.game(), 'wrong')).toBeUndefined();
  const held = await heldEdits(server.owner);
  expect(held).toMatchObject([{ version, change: { key: 'mallPrices/wrong', kind: 'ADDED', title: 'Renamed' } }]);
  expect((await server.owner.query('{ attention { kind } }')).attention).toContainEqual({ kind: 'heldEdits' });

  const [{ id, revision }] = held;
  const stale = await server.owner.error(SETTLE, { edits: [{ id, revision: revision - 1 }], putBack: true });
  expect(stale.code).toBe('CONFLICT');
  await settle(held, true);
  await expect(settle(held, false)).rejects.toThrow('already');
  await edit().publish();
  expect(await servedOffer(server.game(), 'wrong')).toMatchObject({ name: 'Renamed' });
});

test('a held edit that somebody has typed again is gone for good, and the others come in pages', async () => {
  const ids = ['retyped', 'second', 'third'];
  await edit().create('mallPrice', offer('staying', 1));
  const good = await edit().publish();
  for (const id of ids) await edit().create('mallPrice', offer(id, 1));
  await edit().publish();
  for (const id of ids) await edit().update('mallPrice', id, { price: 2 });
  await edit().rollback(good);
  await edit().create('mallPrice', offer('retyped', 2));
  await edit().update('mallPrice', 'retyped', { price: 3 });
  await edit().publish();

  const PAGE = `query ($after: String) {
    heldEdits(first: 1, after: $after) { totalCount pageInfo { endCursor hasNextPage } nodes { change { key } } }
  }`;
  const first = (await server.owner.query(PAGE)).heldEdits;
  const last = (await server.owner.query(PAGE, { after: first.pageInfo.endCursor })).heldEdits;
  expect(last).toMatchObject({ totalCount: 2, pageInfo: { hasNextPage: false } });
  const keys = [...first.nodes, ...last.nodes].map(({ change }) => change.key);
  expect(keys.toSorted()).toEqual(['mallPrices/second', 'mallPrices/third']);
  await settle(await heldEdits(server.owner), false);
});

test('a draft that never saw a scheduled price does not replace it unasked', async () => {
  await edit().create('mallPrice', offer('sale', 100));
  await edit().publish();
  await edit().update('mallPrice', 'sale', { price: 80 });
  await changeSets(server.owner).do('schedule', { publishAt: after(server, MINUTE) });
  await edit().update('mallPrice', 'sale', { price: 90 });
  await passTime(server, MINUTE);
  expect(await pendingCount(server.owner)).toBe(0);
  expect(await heldEdits(server.owner)).toMatchObject([
    { change: { fields: [{ field: 'price', before: 80, after: 90 }] } },
  ]);
});
