// Turns the game schema into the library's types, and into the little that it must know of it at run time.
import { importSource } from '../../scripts/lib/schemas.mjs';

export async function plugin(schema, _documents, { part }) {
  const { argumentTypes, schemaTypes, secretMutations } = await importSource('project/types/schema-types.ts');
  const table = (name, root) =>
    `export const ${name}: Record<string, Record<string, string> | undefined> = ${argumentTypes(root)};`;
  const parts = {
    types: () => schemaTypes(schema),
    operations: () => [
      table('QUERY_ARGUMENTS', schema.getQueryType()),
      table('MUTATION_ARGUMENTS', schema.getMutationType()),
      `/** The server keeps no result of these, so a \`requestId\` does not make them safe to repeat. */\nexport const SECRET_MUTATIONS = ${secretMutations(schema)};`,
    ],
  };
  return `// Written by \`npm run generate\` from api/schema/game.graphql.\n\n${parts[part]().join('\n\n')}\n`;
}
