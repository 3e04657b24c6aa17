import { MUTATION_ARGUMENTS, QUERY_ARGUMENTS, SECRET_MUTATIONS } from './generated/operations.js';

export type Catalogue<Self> = Record<keyof Self, { args: object; result: unknown }>;

/** By operation, the GraphQL type of each argument. */
type ArgumentTypes = Record<string, Record<string, string> | undefined>;

/** What `castellan generate` writes for a game with tables and operations of its own. */
export interface GameSchema<Tables = unknown, Queries = unknown, Mutations = unknown> {
  queries: ArgumentTypes;
  mutations: ArgumentTypes;
  secret: string[];
  /** Only for the compiler. */
  types?: { tables: Tables; queries: Queries; mutations: Mutations };
}

export const BUILT_IN: GameSchema = {
  queries: QUERY_ARGUMENTS,
  mutations: MUTATION_ARGUMENTS,
  secret: SECRET_MUTATIONS,
};
