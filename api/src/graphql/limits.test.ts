import { getIntrospectionQuery } from 'graphql';
import { expect, it } from 'vitest';
import { useServer } from '../../test/harness';

const server = useServer();
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const page = '(first: 200) { nodes { id level answer hint1 hint2 hint3 imageUrl sortOrder } }';

it.each([
  ['bodyBytes', `{ viewer { id } } #${'x'.repeat(1_100_000)}`],
  ['tokens', `{ levels(filter: { ids: [${repeat(6000, () => '1')}] }) { totalCount } }`],
  ['depth', `{ ${repeat(13, () => 'a {')} a ${repeat(13, () => '}')} }`],
  ['aliases', `{ ${repeat(51, (index) => `a${index}: __typename`)} }`],
  ['repeatedFields', `{ ${repeat(300, () => '__typename')} }`],
  ['selections', `{ ...f0 } ${repeat(40, (i) => `fragment f${i} on Query { ...f${i + 1} ...f${i + 1} }`)}`],
  ['cost', `{ ${repeat(15, (index) => `a${index}: levels${page}`)} }`],
])('refuses a request over the limit on %s', async (limit, source) => {
  expect(await server.owner.error(source)).toMatchObject({ code: 'BAD_USER_INPUT', limit });
});

it('reads page sizes from variables and their defaults, on every request', async () => {
  const source = 'query ($first: Int = 201) { levels(first: $first) { totalCount } }';
  await server.owner.query(source, { first: 200 });
  for (const variables of [{ first: 201 }, { first: -1 }, {}]) {
    expect(await server.owner.error(source, variables)).toMatchObject({ fields: [{ path: 'first' }] });
  }
});

it('runs no resolver of a refused request', async () => {
  const items = repeat(51, (index) => `a${index}: createItem(input: { name: "Item" }) { id }`);
  await server.owner.error(`mutation { ${items} }`);
  expect(await server.db.draftEdit.count()).toBe(0);
});

it('bounds how often one operation reads a published table', async () => {
  const source = `{ ${repeat(4, (index) => `a${index}: levels { id }`)} }`;
  expect(await server.game().error(source)).toMatchObject({ limit: 'readsOfOneTable' });
});

it('admits the standard introspection query', async () => {
  for (const client of [server.game(), server.owner]) {
    expect((await client.query(getIntrospectionQuery())).__schema.queryType.name).toBe('Query');
  }
});

it('names the variable that has the wrong type', async () => {
  const source = 'mutation ($input: CreateItemInput!) { createItem(input: $input) { id } }';
  const error = await server.owner.error(source, { input: { name: 'Rope', maxStack: 'many' } });
  expect(error).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path: 'input.maxStack' }] });
});
