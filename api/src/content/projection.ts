import { isJsonObject, mapText, withSortedKeys, type Json, type JsonObject } from '../core/json';
import type { Content } from './content';
import { SINGLETON_ID, type FieldSpec, type Row, type Shape } from './model/types';
import { withPictureOrigin } from './picture-paths';
import { mapItems } from './rows';

function projectValue(field: FieldSpec, value: Json, settings: JsonObject): Json {
  const { type, concealedUnless } = field;
  if (concealedUnless && !settings[concealedUnless]) return null;
  if (type.kind !== 'object') return withSortedKeys(value);
  return mapItems(field, value, (item) => (isJsonObject(item) ? projectObject(type, item, settings) : null));
}

/** Copies declared, public fields only, so a stored field that no declaration names cannot slip out. */
function projectObject(shape: Shape, value: JsonObject, settings: JsonObject): JsonObject {
  const result: JsonObject = {};
  for (const field of shape.fields) {
    if (!field.serverOnly) result[field.name] = projectValue(field, value[field.name] ?? null, settings);
  }
  return result;
}

/** A table as clients see it. Every public route and every hash is made from this and nothing else. */
export function projectTable(content: Content, plural: string): Row[] {
  const collection = content.model.get(plural);
  const settings = content.row({ collection: 'gameSettings', rowId: SINGLETON_ID }) ?? {};
  const { pictureOrigin } = content.model;
  return content.servedRows(plural).map((row) => {
    const complete = collection.classes.reduce(
      (all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }),
      row,
    );
    const projected = projectObject(collection, complete, settings);
    return (pictureOrigin ? mapText(projected, (text) => withPictureOrigin(text, pictureOrigin)) : projected) as Row;
  });
}
