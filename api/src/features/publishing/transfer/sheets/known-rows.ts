import type { CollectionSpec, Content } from '../../../../content';
import { cellReader, type Sheet } from '../../../../tables';
import type { MatchedColumn } from './match-columns';
import type { HasRow } from './read-pairs';

interface MatchedSheet {
  sheet: Sheet;
  collection?: CollectionSpec;
  columns: MatchedColumn[];
}

function idsIn({ sheet, columns }: MatchedSheet): unknown[] {
  const index = columns.findIndex(({ target }) => target?.path === 'id');
  const readId = cellReader('ID', [], {});
  return sheet.rows.map(({ cells }) => readId(cells[index] ?? null)).map((id) => 'value' in id && id.value);
}

/** The rows of the draft, and those that any sheet of the file names. */
export function knownRows(content: Content, sheets: MatchedSheet[]): HasRow {
  const inFile = new Map<CollectionSpec, Set<unknown>>();
  return (typeName, id) => {
    const collection = content.model.findByTypeName(typeName);
    if (!collection) return false;
    if (content.served(collection.plural).table.has(id)) return true;
    const ids =
      inFile.get(collection) ?? new Set(sheets.filter((sheet) => sheet.collection === collection).flatMap(idsIn));
    inFile.set(collection, ids);
    return ids.has(id);
  };
}
