import type { Mutations, Queries, Types } from '../../generated/schema';

export type { Types };
export type QueryName = keyof Queries;
export type MutationName = keyof Mutations;

type Answer<Query extends QueryName> = NonNullable<Queries[Query]['result']>;

/** The queries that answer with a connection. */
export type ListName = { [Query in QueryName]: Answer<Query> extends { nodes: unknown } ? Query : never }[QueryName];

/** A connection's node, or else the query's answer. */
export type RowOf<Query extends QueryName> = Answer<Query> extends { nodes: (infer Node)[] } ? Node : Answer<Query>;

export type FieldOf<Query extends QueryName> = keyof RowOf<Query> & string;
export type ArgumentOf<Query extends QueryName> = Queries[Query]['argument'];
export type MutationArgumentOf<Mutation extends MutationName> = Mutations[Mutation]['argument'];
export type ResultOf<Mutation extends MutationName> = NonNullable<Mutations[Mutation]['result']>;
