import { publicType, SINGLETON_ID, type ContentModel, type StateSpec } from '../../../content';
import { readerOver } from '../../../core/database';
import type { JsonObject } from '../../../core/json';
import { arrivingInTurns, mapPaced } from '../../../core/pace';
import type { Context } from '../../../graphql/context';
import { parseDefinitions, type SchemaPart } from '../../../graphql/schema-parts';
import { asDeclared, fieldOf, misfitsOf } from './fit';
import { stateRowsOf } from './stored-state';

/** A value that no longer fits reads as its default or as null. A row that needs it is left out. */
function served(spec: StateSpec, data: JsonObject): JsonObject | undefined {
  const row = asDeclared(spec, data);
  const unfit = misfitsOf(spec, row).map(fieldOf);
  for (const field of spec.fields.filter(({ name, serverOnly }) => unfit.includes(name) && !serverOnly)) {
    if (field.required && field.defaultValue === undefined) return undefined;
    Object.assign(row, asDeclared({ ...spec, fields: [field] }, {}));
  }
  return row;
}

async function ownRows(spec: StateSpec, { services, actor }: Context) {
  const stored = await readerOver(services.db.client)(stateRowsOf(actor.id, spec.plural));
  if (spec.singleton) return served(spec, stored.find(({ id }) => id === SINGLETON_ID)?.data ?? {});
  const rows = await mapPaced(stored, ({ id, data }) => served(spec, { ...data, id }));
  return arrivingInTurns(rows.filter((row) => row !== undefined));
}

/** One query for each type. It takes no account, so nobody can ask for another's rows. */
export function gameStatePart({ states }: ContentModel): SchemaPart {
  const visible = states.filter(({ serverOnly }) => !serverOnly);
  const sdl = visible.map((spec) => {
    const { name, plural, singleton } = spec;
    return `${publicType(spec)} extend type Query { ${plural}: ${singleton ? name : `[${name}!]`}! @player }`;
  });
  const queries = visible.map(
    (spec) => [spec.plural, (_source: unknown, _args: unknown, context: Context) => ownRows(spec, context)] as const,
  );
  return { definitions: parseDefinitions(sdl.join('\n')), resolvers: { Query: Object.fromEntries(queries) } };
}
