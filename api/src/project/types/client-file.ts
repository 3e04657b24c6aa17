import type { GraphQLSchema } from 'graphql';
import { argumentTypes, schemaTypes, secretMutations } from './schema-types';

/** It imports nothing, so that it can be copied into any game. It holds only what the game API tells everyone. */
export function clientFile(schema: GraphQLSchema): string[] {
  return [
    ...schemaTypes(schema),
    `const queries = ${argumentTypes(schema.getQueryType())};`,
    `const mutations = ${argumentTypes(schema.getMutationType())};`,
    `/** For \`createGameClient({ url, schema })\`. */
export const schema: {
  queries: typeof queries;
  mutations: typeof mutations;
  secret: string[];
  types?: { tables: ContentTables; queries: Queries; mutations: Mutations };
} = { queries, mutations, secret: ${secretMutations(schema)} };`,
  ];
}
