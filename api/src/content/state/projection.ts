import { isJsonObject, mapText, withSortedKeys, type Json, type JsonObject } from '../../core/json';
import { mapPaced } from '../../core/pace';
import type { Content } from './content';
import { SINGLETON_ID, type CollectionSpec, type FieldSpec, type Row, type Shape } from '../model/types';
import type { ContentModel } from '../model/model';
import { withPictureOrigin } from '../picture-paths';
import { asPromised, withKept } from '../promises/kept-values';
import type { PromisedTable, Promises } from '../promises/promises';
import { underFirstNames } from '../reshape/renamed-row';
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
  /** The plural that it serves. */
  name: string;
  /** Projectors of one name that agree in this give the same rows. */
  variant: string;
  project: (row: Row) => Row;
}

const concealersIn = ({ fields }: Shape): string[] =>
  fields.flatMap(({ type, concealedUnless }) => [
    ...(concealedUnless ? [concealedUnless] : []),
    ...(type.kind === 'object' ? concealersIn(type) : []),
  ]);

function withOrigin({ pictureOrigin }: ContentModel, projected: Json): Row {
  return (pictureOrigin ? mapText(projected, (text) => withPictureOrigin(text, pictureOrigin)) : projected) as Row;
}

function projecting(
  { model }: Content,
  collection: CollectionSpec,
  settings: Settings,
  kept?: Promises,
): Projector['project'] {
  return (row) => {
    const complete = collection.classes.reduce(
      (all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }),
      row,
    );
    const projected = projectObject(collection, complete, settings);
    return withOrigin(model, kept ? withKept(kept, collection.name, projected, underFirstNames(row)) : projected);
  };
}

/** A table with its `@serverOnly` and concealed fields, for a studio's own server. */
export const wholeRows = (content: Content, collection: CollectionSpec): Promise<Row[]> =>
  mapPaced(content.servedRows(collection.plural), projecting(content, collection, null));

/** Makes a row as clients see it. Every public route and every hash is made from this and nothing else. */
export function projectorOf(content: Content, collection: CollectionSpec, promises: Promises): Projector {
  const settings: JsonObject = content.row({ collection: 'gameSettings', rowId: SINGLETON_ID }) ?? {};
  const revealed = concealersIn(collection).filter((name) => settings[name]);
  const stamp = promises.stampOf(collection.name);
  const project = projecting(content, collection, settings, stamp ? promises : undefined);
  return { name: collection.plural, variant: revealed.join() + stamp, project };
}

/** The same for a table that is only kept for older clients. */
export function keptProjectorOf({ model }: Content, { name, type }: PromisedTable, promises: Promises): Projector {
  // Its id stays, so that the row can be found, also where all else is hidden.
  const project = (row: Row) => withOrigin(model, { id: row.id, ...asPromised(promises, type, underFirstNames(row)) });
  return { name, variant: promises.fingerprint, project };
}
