import {
  languagesOf,
  LOCALIZED_TEXT,
  titleOf,
  translatedField,
  type CollectionSpec,
  type Content,
  type Row,
  type Shape,
} from '../../../content';
import { isJsonObject, type Json, type JsonObject } from '../../../core/json';
import { flatMapPaced } from '../../../core/pace';

interface Found {
  path: string;
  /** By language. A plain name counts as the main language's. */
  texts: JsonObject;
}

export interface PlacedText extends Found {
  collection: CollectionSpec;
  row: Row;
}

export const isFilled = (text: Json | undefined): text is string => typeof text === 'string' && text.trim() !== '';

const holdsTexts = ({ name, fields }: Shape): boolean =>
  name === LOCALIZED_TEXT || fields.some(({ type }) => type.kind === 'object' && holdsTexts(type));

function textsIn({ fields }: Shape, holder: JsonObject, main: string, prefix = ''): Found[] {
  return fields.flatMap((field) => {
    const { name, type, computed } = field;
    if (type.kind !== 'object' || computed) return [];
    const [held, plain] = [holder[name], holder[translatedField(field) ?? '']];
    return (Array.isArray(held) ? held : [held]).flatMap((item, index) => {
      const path = Array.isArray(held) ? `${prefix}${name}.${index}` : prefix + name;
      const own = isJsonObject(item) ? item : {};
      if (type.name !== LOCALIZED_TEXT) return textsIn(type, own, main, `${path}.`);
      const texts = isFilled(plain) && !isFilled(own[main]) ? { ...own, [main]: plain } : own;
      return Object.values(texts).some(isFilled) ? [{ path, texts }] : [];
    });
  });
}

/** Every text that is written in some language, table by table in the rows' own order. */
export async function findTexts(content: Content): Promise<PlacedText[]> {
  const [main = 'en'] = languagesOf(content.model).chosen;
  const rows = content.model.collections
    .filter(holdsTexts)
    .flatMap((collection) => content.rows(collection.plural).map((row) => ({ collection, row })));
  return flatMapPaced(rows, (place) =>
    textsIn(place.collection, place.row, main).map((found) => ({ ...place, ...found })),
  );
}

export function describeText({ collection, row, path, texts }: PlacedText, fallbacks: string[]) {
  const text = [...fallbacks.map((name) => texts[name]), ...Object.values(texts)].find(isFilled);
  return { collection: collection.plural, rowId: row.id, title: titleOf(collection, row), path, text };
}
