import { isJsonObject, mapText, withSortedKeys, type Json, type JsonObject } from '../../core/json';
import type { Content } from './content';
import { SINGLETON_ID, type CollectionSpec, type FieldSpec, type Row, type Shape } from '../model/types';
import { withPictureOrigin } from '../picture-paths';
import { mapItems } from '../rows';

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

export interface Projector {
  /** Projectors of one collection that agree in this give the same rows. */
  variant: string;
  project: (row: Row) => Row;
}

const concealersIn = ({ fields }: Shape): string[] =>
  fields.flatMap(({ type, concealedUnless }) => [
    ...(concealedUnless ? [concealedUnless] : []),
    ...(type.kind === 'object' ? concealersIn(type) : []),
  ]);

/** Makes a row as clients see it. Every public route and every hash is made from this and nothing else. */
export function projectorOf(content: Content, collection: CollectionSpec): Projector {
  const settings: JsonObject = content.row({ collection: 'gameSettings', rowId: SINGLETON_ID }) ?? {};
  const { pictureOrigin } = content.model;
  const project = (row: Row) => {
    const complete = collection.classes.reduce(
      (all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }),
      row,
    );
    const projected = projectObject(collection, complete, settings);
    return (pictureOrigin ? mapText(projected, (text) => withPictureOrigin(text, pictureOrigin)) : projected) as Row;
  };
  const revealed = concealersIn(collection).filter((name) => settings[name]);
  return { variant: revealed.join(), project };
}
