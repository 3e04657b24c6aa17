import { invalidField } from '../../core/errors';
import { isJsonObject, type Json } from '../../core/json';
import { say } from '../../core/messages';
import type { CollectionSpec, FieldSpec, FieldType, Row } from '../model/types';
import { titleOf } from '../rows';
import type { Draft } from './draft';

const MAX_PATHS = 12;
const NUMBERS = ['Int', 'SafeInt', 'Float'];

function fieldsAlong(type: FieldType, [name, ...rest]: string[]): FieldSpec[] | undefined {
  if (name === undefined) return type.kind === 'object' ? undefined : [];
  const field = type.kind === 'object' && type.fields.find((other) => other.name === name && !other.computed);
  const below = field && fieldsAlong(field.type, rest);
  return field && below ? [field, ...below] : undefined;
}

function valueAt(held: Json | undefined, steps: string[]): Json {
  if (Array.isArray(held)) {
    const numbers = held.map((item) => valueAt(item, steps)).filter((value) => typeof value === 'number');
    return numbers.length > 0 ? numbers.reduce((sum, value) => sum + value) : null;
  }
  const [name, ...rest] = steps;
  if (name === undefined) return held ?? null;
  return isJsonObject(held) ? valueAt(held[name], rest) : null;
}

function stepsOf(collection: CollectionSpec, path: string, index: number): string[] {
  const steps = path.split('.');
  const fields = fieldsAlong(collection, steps);
  const typeName = fields?.at(-1)?.type.name ?? '';
  if (fields && (NUMBERS.includes(typeName) || (typeName !== 'JSON' && !fields.some(({ list }) => list)))) return steps;
  throw invalidField(`paths.${index}`, say('mustNameSingleValue', { noun: collection.rowName }));
}

/** A few values of many rows, column by column. */
export function rowColumns(draft: Draft, collection: CollectionSpec, rows: Row[], paths: string[]) {
  if (paths.length > MAX_PATHS) throw invalidField('paths', say('tooManyColumns', { limit: MAX_PATHS }));
  const published = draft.live.served(collection.plural).table;
  return {
    ids: rows.map(({ id }) => id),
    titles: rows.map((row) => titleOf(collection, row)),
    values: paths.map((path, index) => {
      const steps = stepsOf(collection, path, index);
      const drafted = rows.map((row) => valueAt(row, steps));
      const live = rows.map(({ id }) => valueAt(published.get(id), steps));
      return { path, draft: drafted, live: live.every((value, at) => value === drafted[at]) ? null : live };
    }),
  };
}
