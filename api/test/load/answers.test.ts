import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { useServer } from '../harness';
import { newGuest, times } from '../helpers/player';

const server = useServer({ sample: true });
const aliased = (count, field) => times(count, (index) => `a${index}: ${field}`).join(' ');

function heapInMegabytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

test('documents that are mostly comments are not kept beyond their text', async () => {
  const ask = (number) => server.game().query(`query Q${number}{status{serverTime}}${'#\n'.repeat(340_000)}`);
  await ask(0);
  const before = heapInMegabytes();
  for (let number = 1; number <= 6; number++) await ask(number);
  expect(heapInMegabytes() - before).toBeLessThan(40);
});

test('errors name their place, in a document of a usual size', async () => {
  for (const [source, status] of [
    ['{\n  nothing }', 400],
    ['{\n  me { id } }', 200],
    ['{\n  ) }', 400],
  ]) {
    for (let round = 0; round < 2; round++) {
      expect(await server.game().raw(source)).toMatchObject({
        status,
        body: { errors: [{ locations: [{ line: 2, column: 3 }] }] },
      });
    }
  }
});

test.each([
  ['readsOfOneTable', `{ contentSnapshot { ${aliased(50, 'tables')} } }`],
  [
    'readsOfOneTable',
    `{ a: contentSnapshot { ...two } b: contentSnapshot { ...two } } fragment two on ContentSnapshot { x: tables y: tables }`,
  ],
  ['readsOfOneTable', `{ levels { ${aliased(4, 'hint1')} } }`],
  ['readsOfOneTable', `{ ${times(4, (index) => `a${index}: contentSnapshot(since: ${-index}) { tables }`)} }`],
  ['readsOfOneField', `{ announcements { ${aliased(4, 'body')} } }`],
  ['readsOfOneField', `{ ${aliased(4, '__schema { types { name } }')} }`],
  [
    'cost',
    `{ __schema { types { ${'fields { type { interfaces { possibleTypes { '.repeat(3)} name ${'}'.repeat(12)} } } }`,
  ],
  ['answerSize', `{ levels { ${'x'.repeat(100_000)}: id } }`],
  [
    'answerSize',
    `{ contentSnapshot { ${aliased(3, 'tables')} } ${aliased(3, 'items { id name description }')} levels { ${'x'.repeat(3000)}: id } }`,
  ],
])('an answer that would repeat its data is refused for %s: %#', async (limit, source) => {
  expect(await server.game().error(source)).toMatchObject({ code: 'BAD_USER_INPUT', limit });
});

test('three copies of the content, and the schema with every option, are served', async () => {
  const { contentSnapshot } = await server.game().query(`{ contentSnapshot { ${aliased(3, 'tables')} } }`);
  expect(contentSnapshot.a2.levels).toHaveLength(30);
  const options = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  for (const client of [server.game(), server.admin()]) await client.query(getIntrospectionQuery(options));
});

test('a save cannot be multiplied by naming its character many times', async () => {
  const player = await newGuest(server);
  const id = await player.createCharacter('Hoarder');
  const save = 'mutation ($id: ID!, $data: JSON!) { saveCharacter(id: $id, revision: 1, data: $data) { id } }';
  await player.query(save, { id, data: 'x'.repeat(250_000) });
  expect(await player.error(`{ ${aliased(50, `character(id: "${id}") { data }`)} }`)).toMatchObject({
    limit: 'answerSize',
  });
  expect((await player.query('{ me { characters { data } } }')).me.characters[0].data).toHaveLength(250_000);
});
