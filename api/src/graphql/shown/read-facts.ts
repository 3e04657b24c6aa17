import { execute, parse, type GraphQLSchema } from 'graphql';
import type { Database, Tx } from '../../core/database';
import { toJson, type JsonObject } from '../../core/json';
import type { Services } from '../../core/services';
import type { Context } from '../context';
import type { Shows } from '../directives/read';
import { nodeTypeOf, selectionOf } from './declare';

interface Page {
  nodes: JsonObject[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Lets a query's resolvers read through a command's transaction, and so behind its locks. */
function within(tx: Tx, context: Context): Context {
  const db: Database = {
    ...context.services.db,
    client: tx as Database['client'],
    transaction: (work) => work(tx, []),
  };
  return { ...context, services: Object.create(context.services, { db: { value: db } }) as Services };
}

/**
 * Asks the query that the dialog's page asked, as the same caller, so the facts have the same form and permissions.
 * Undefined when the record is gone.
 */
export async function readFacts(
  schema: GraphQLSchema,
  context: Context,
  tx: Tx,
  shows: Shows,
  id: string,
): Promise<JsonObject | undefined> {
  const { query = '', target, fields = [] } = shows;
  const facts = selectionOf(schema, shows);
  const root = schema.getQueryType()?.getFields()[query];
  if (!root) return undefined;
  const key = root.args.find(({ name }) => name === target || name === 'id')?.name;

  async function ask<Answer>(selection: string, after?: string | null): Promise<Answer> {
    const args = [key && `${key}: ${JSON.stringify(id)}`, after && `after: ${JSON.stringify(after)}`].filter(Boolean);
    const document = parse(`{ answer: ${query}${args.length > 0 ? `(${args.join(', ')})` : ''} { ${selection} } }`);
    const { data, errors } = await execute({ schema, document, contextValue: within(tx, context) });
    if (errors?.[0]) throw errors[0].originalError ?? errors[0];
    return toJson(data?.answer) as Answer;
  }

  if (!nodeTypeOf(root)) return (await ask<JsonObject | null>(facts)) ?? undefined;
  for (let page: Page | undefined; page?.pageInfo.hasNextPage !== false;) {
    const selection = `nodes { id ${facts} } pageInfo { hasNextPage endCursor }`;
    page = await ask<Page>(selection, page?.pageInfo.endCursor);
    const found = page.nodes.find((node) => node.id === id);
    if (found) return Object.fromEntries(fields.map((name) => [name, found[name] ?? null]));
  }
  return undefined;
}
