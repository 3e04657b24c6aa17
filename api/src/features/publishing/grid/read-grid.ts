import { titleOf, toDraftRows, type CollectionSpec, type Content } from '../../../content';
import type { Context } from '../../../graphql/context';
import type { ContentGrid } from './types';

/** The id and name of every row of a type. */
export function namesOfType(content: Content, typeName: string): [string, string][] {
  const target = content.model.findByTypeName(typeName);
  return target ? content.servedRows(target.plural).map((row) => [row.id, titleOf(target, row)]) : [];
}

function orderFieldOf({ fields, orderBy }: CollectionSpec): string | null {
  const field = fields.find(({ name }) => name === orderBy);
  const isNumber = field && !field.list && ['Int', 'SafeInt', 'Float'].includes(field.type.name);
  return isNumber && field.required && !field.computed ? orderBy : null;
}

export async function readGrid(context: Context, plural: string, ids?: string[] | null): Promise<ContentGrid> {
  const draft = await context.content.draft();
  const collection = draft.content.model.get(plural);
  const wanted = ids && new Set(ids);
  const rows = draft.content.rows(plural).filter(({ id }) => !wanted || wanted.has(id));
  const referenced = new Set(collection.fields.flatMap(({ reference }) => reference ?? []));
  return {
    rows: await toDraftRows(context.services.db.client, draft, collection, rows),
    orderField: orderFieldOf(collection),
    names: Object.fromEntries([...referenced].map((name) => [name, namesOfType(draft.content, name)])),
  };
}
