import { beforeAll, expect, test } from 'vitest';
import { useServer } from '../../../test/harness';

const server = useServer({
  sdl: `
    type Den { size: Int! }
    type Meal { grams: Float!, food: String }
    type Pet @collection(plural: "pets", title: "name") { id: ID!, name: String!, legs: Int, den: Den, meals: [Meal!] }`,
});
const COLUMNS = `query ($paths: [String!]!, $filter: PetFilter) {
  pets(first: 1, sortBy: legs, descending: true, filter: $filter) { columns(paths: $paths) { ids titles values { draft live } } }
}`;
const read = async (paths, filter?) => (await server.owner.query(COLUMNS, { paths, filter })).pets.columns;
const create = (input) =>
  server.owner.query('mutation ($input: CreatePetInput!) { createPet(input: $input) { id } }', { input });

beforeAll(async () => {
  await create({ id: 'hen', name: 'Hen', legs: 2, meals: [{ grams: 1.5 }, { grams: 2 }] });
  await create({ id: 'cat', name: 'Cat', legs: 4, den: { size: 3 } });
  await server.owner.query('mutation { publish(note: "Pets") { version } }');
  await create({ id: 'ant', name: 'Ant', legs: 6 });
  await server.owner.query('mutation { updatePet(id: "cat", revision: 1, input: { den: { size: 9 } }) { id } }');
});

test('gives every row in the order of the list, with the live values where they differ', async () => {
  expect(await read(['legs', 'den.size', 'meals.grams'])).toEqual({
    ids: ['ant', 'cat', 'hen'],
    titles: ['Ant', 'Cat', 'Hen'],
    values: [
      { draft: [6, 4, 2], live: [null, 4, 2] },
      { draft: [null, 9, null], live: [null, 3, null] },
      { draft: [null, null, 3.5], live: null },
    ],
  });
});

test('follows the filter', async () => {
  expect((await read(['legs'], { legs: { max: 4 } })).values).toEqual([{ draft: [4, 2], live: null }]);
});

test.each(['wings', 'den', 'legs.left', 'meals.food', '', '__proto__'])('refuses the path "%s"', async (path) => {
  expect(await server.owner.error(COLUMNS, { paths: ['legs', path] })).toMatchObject({
    code: 'BAD_USER_INPUT',
    fields: [{ path: 'paths.1' }],
  });
});
