import { expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { newShopper } from '../../../../test/helpers/economy';
import { useServer } from '../../../../test/harness';

const server = useServer({ sample: true });
const [BOOK, SWORD, CRATE] = ['old-dictionary', 'iron-sword', 'supply-crate'];

async function withBag(...items) {
  const player = await newShopper(server);
  for (const item of items) await player.give(item);
  const source = (name, args = '') =>
    `mutation { ${name}(characterId: "${player.characterId}", ${args}) { __typename } }`;
  return { player, source, act: (name, args?) => player.query(source(name, args)) };
}

it('stacks to the limit, then splits, merges as far as fits, swaps and tidies', async () => {
  const { player, act } = await withBag([BOOK, 7], [SWORD, 1], [BOOK, 7]);
  expect(await player.bag()).toEqual([
    [0, BOOK, 10],
    [1, SWORD, 1],
    [2, BOOK, 4],
  ]);
  await act('moveItem', 'from: 0, to: 9, quantity: 3');
  expect(await player.bag()).toEqual([
    [0, BOOK, 7],
    [1, SWORD, 1],
    [2, BOOK, 4],
    [9, BOOK, 3],
  ]);
  await act('moveItem', 'from: 2, to: 0');
  await act('moveItem', 'from: 1, to: 9');
  expect(await player.bag()).toEqual([
    [0, BOOK, 10],
    [1, BOOK, 3],
    [2, BOOK, 1],
    [9, SWORD, 1],
  ]);
  await act('tidyBag');
  expect(await player.bag()).toEqual([
    [0, SWORD, 1],
    [1, BOOK, 10],
    [2, BOOK, 4],
  ]);
});

it.each([
  ['moveItem', 'from: 5, to: 1', 'NOT_FOUND'],
  ['moveItem', 'from: 0, to: 100', 'BAD_USER_INPUT'],
  ['moveItem', 'from: 0, to: 2, quantity: 4', 'BAD_USER_INPUT'],
  ['moveItem', 'from: 0, to: 1, quantity: 1', 'NOT_ALLOWED'],
  ['discardItem', `slot: 0, itemId: "${SWORD}"`, 'CONFLICT'],
  ['useItem', `slot: 1, itemId: "${SWORD}"`, 'NOT_ALLOWED'],
])('refuses %s(%s) with %s', async (name, args, code) => {
  const { player, source } = await withBag([BOOK, 3], [SWORD, 1]);
  expect((await player.error(source(name, args))).code).toBe(code);
  expect(await player.bag()).toEqual([
    [0, BOOK, 3],
    [1, SWORD, 1],
  ]);
});

it("uses and discards items, and only the owner's", async () => {
  const { player, source, act } = await withBag([CRATE, 2]);
  expect((await (await newShopper(server)).error(source('tidyBag'))).code).toBe('NOT_FOUND');
  await act('useItem', `slot: 0, itemId: "${CRATE}", quantity: 2`);
  await act('useItem', 'slot: 0, itemId: "life-potion", quantity: 3');
  await act('discardItem', 'slot: 1, itemId: "orchard-apple", quantity: 5');
  await server.owner.query(
    source('removeItem', 'slot: 0, itemId: "life-potion", reason: "Test"').replace('{ __typename }', ''),
  );
  expect([(await player.balances()).lives, await player.bag()]).toEqual([13, [[1, 'orchard-apple', 1]]]);
});

it('keeps an item whose reward does not fit', async () => {
  const { player, source } = await withBag([CRATE, 2], [SWORD, 99]);
  expect((await player.error(source('useItem', `slot: 0, itemId: "${CRATE}"`))).code).toBe('BAG_FULL');
  expect((await player.bag())[0]).toEqual([0, CRATE, 2]);
});

it('loses nothing when items vanish, stacks shrink or the bag gets smaller', async () => {
  const edit = editor(server.owner);
  await edit.create('item', {
    id: 'charm',
    name: 'Charm',
    useReward: { currencies: [{ currencyId: 'coins', amount: 1 }] },
  });
  const roomy = await edit.publish();
  const { player, source, act } = await withBag([BOOK, 15], ['charm', 5]);
  await edit.remove('item', 'charm');
  await edit.update('item', BOOK, { maxStack: 2 });
  await edit.settings({ bagCells: 1 });
  await edit.publish();

  await act('tidyBag');
  expect(await player.bag()).toEqual([
    [0, 'charm', 5],
    [1, BOOK, 10],
    [2, BOOK, 5],
  ]);
  expect((await player.error(source('useItem', 'slot: 0, itemId: "charm"'))).code).toBe('NOT_FOUND');
  await edit.rollback(roomy);
  await act('useItem', 'slot: 0, itemId: "charm", quantity: 5');
  expect((await player.balances()).coins).toBe(5);
});
