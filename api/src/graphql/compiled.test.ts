import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { useServer } from '../../test/harness';
import { newGuest, times } from '../../test/helpers/player';
import { CompiledOperations } from './compiled';
import { USES_BEFORE_COMPILING } from './hot-operation';
import { checkLimits } from './meter';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

async function sendOften(source) {
  for (let use = 0; use <= USES_BEFORE_COMPILING; use++) await server.game().raw(source);
}

test('a save that is sent often keeps the variables inside its JSON', async () => {
  const player = await newGuest(server);
  const { made } = await player.query('mutation { made: createCharacter(input: { name: "Ann" }) { id revision } }');
  const save = `mutation ($id: ID!, $revision: Int!, $gold: JSON) {
    saveCharacter(id: $id, revision: $revision, data: { gold: $gold, bags: [{ gold: [$gold] }] }) { data } }`;
  await sendOften(save);
  const { saveCharacter } = await player.query(save, { ...made, gold: 5 });
  expect(saveCharacter.data).toEqual({ gold: 5, bags: [{ gold: [5] }] });
});

test.each([
  ['an input field', 'mutation ($it: String = "Ann") { createCharacter(input: { name: $it }) { id } }'],
  [
    'an input field with a default',
    `mutation ($it: Int) {
      recycleItems(characterId: "a", requestId: "a", cells: { slot: 0, itemId: "a", quantity: $it }) { __typename } }`,
  ],
  ['@skip', 'query ($it: Boolean = false) { me { ...Own } } fragment Own on Account { id @skip(if: $it) }'],
])('null is refused for %s, however often the operation is sent', async (_place, source) => {
  const player = await newGuest(server);
  await sendOften(source);
  expect(await player.error(source, { it: null })).toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a field that is called __proto__ is answered, however often it is sent', async () => {
  const [player, source] = [await newGuest(server), '{ me { __proto__: __typename } }'];
  await sendOften(source);
  expect(JSON.stringify(await player.query(source))).toBe('{"me":{"__proto__":"Account"}}');
});

/** No answer tells which executor made it, so these ask the compiled one itself. */
function hot(source, options = {}, operations = new CompiledOperations(server.app.schemas.game)) {
  const document = parse(source, options);
  const admitted = { ...checkLimits(server.app.schemas.game, document, {}), document, errors: [] };
  const run = (variables = {}) => operations.run(admitted, { variables }, {});
  return Promise.all(times(USES_BEFORE_COMPILING + 1, () => run())).then(() => run);
}

test('a document whose code would be far longer than itself is not compiled', async () => {
  expect(await (await hot('{ short: __typename }'))()).toEqual({ data: { short: 'Query' } });
  expect(await (await hot(`{ ${'a'.repeat(101)}: __typename }`))()).toBeUndefined();
  expect(await (await hot('{ __typename }', { noLocation: true }))()).toBeUndefined();
});

test('a list of wrong items is not printed once for each', async () => {
  const run = await hot(`mutation ($cells: [CellInput!]!) {
    recycleItems(characterId: "a", requestId: "a", cells: $cells) { __typename } }`);
  let reads = 0;
  const watched = Object.defineProperty({}, 'unknown', { enumerable: true, get: () => ++reads });
  expect(await run({ cells: [watched, ...times(1000, () => null)] })).toBeUndefined();
  expect(reads).toBeLessThan(10);
});

test.skipIf(USES_BEFORE_COMPILING === 0)('large operations push each other out of memory', async () => {
  const operations = new CompiledOperations(server.app.schemas.game);
  const large = `{ ${'__typename '.repeat(200)} } #${'a'.repeat(17_000)}`;
  const runs = [];
  for (let count = 0; count < 10; count++) runs.push(await hot(large, {}, operations));
  expect([await runs[0](), await runs[9]()]).toEqual([undefined, { data: { __typename: 'Query' } }]);
});
