import { isJsonObject, mapText, withSortedKeys, type Json, type JsonObject } from '../../core/json';
import { mapPaced } from '../../core/pace';
import type { Content } from './content';
import { SINGLETON_ID, type CollectionSpec, type FieldSpec, type Row, type Shape } from '../model/types';
import { withPictureOrigin } from '../picture-paths';
import { mapItems } from '../rows';

/** The game's settings, or null for a reader from whom nothing is kept. */
type Settings = JsonObject | null;

function projectValue(field: FieldSpec, value: Json, settings: Settings): Json {
  const { type, concealedUnless } = field;
  if (concealedUnless && settings && !settings[concealedUnless]) return null;
  if (type.kind !== 'object') return withSortedKeys(value);
  return mapItems(field, value, (item) => (isJsonObject(item) ? projectObject(type, item, settings) : null));
}

/** Copies declared, public fields only, so a stored field that no declaration names cannot slip out. */
function projectObject(shape: Shape, value: JsonObject, settings: Settings): JsonObject {
  const result: JsonObject = {};
  for (const field of shape.fields) {
    if (!field.serverOnly || !settings) result[field.name] = projectValue(field, value[field.name] ?? null, settings);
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

function projecting(content: Content, collection: CollectionSpec, settings: Settings): Projector['project'] {
  const { pictureOrigin } = content.model;
  return (row) => {
    const complete = collection.classes.reduce(
      (all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }),
      row,
    );
    const projected = projectObject(collection, complete, settings);
    return (pictureOrigin ? mapText(projected, (text) => withPictureOrigin(text, pictureOrigin)) : projected) as Row;
  };
}

/** A table with its `@serverOnly` and concealed fields, for a studio's own server. */
export const wholeRows = (content: Content, collection: CollectionSpec): Promise<Row[]> =>
  mapPaced(content.servedRows(collection.plural), projecting(content, collection, null));

/** Makes a row as clients see it. Every public route and every hash is made from this and nothing else. */
export function projectorOf(content: Content, collection: CollectionSpec): Projector {
  const settings: JsonObject = content.row({ collection: 'gameSettings', rowId: SINGLETON_ID }) ?? {};
  const revealed = concealersIn(collection).filter((name) => settings[name]);
  return { variant: revealed.join(), project: projecting(content, collection, settings) };
}
