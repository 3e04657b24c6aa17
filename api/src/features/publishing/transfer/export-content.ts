import { DECLARATIONS, editableFields, type CollectionSpec, type Content, type Row } from '../../../content';
import { invalidField } from '../../../core/errors';
import { withSortedKeys } from '../../../core/json';
import { say } from '../../../core/messages';
import { mapPaced } from '../../../core/pace';
import type { Services } from '../../../core/services';
import { writeTables } from '../../../tables';
import { BaseStamps } from './base-stamp';
import { BASE_COLUMN } from './sheets/targets';
import { toSheet } from './sheets/to-sheet';

export interface ExportRequest {
  /** Plural names. All collections when there are none. */
  collections: string[];
  format: 'xlsx' | 'csv' | 'json';
  source: 'draft' | 'live';
  /** Adds the column by which importing the file later merges with what changed meanwhile. */
  stamped: boolean;
}

/** Declared fields only, server-only ones included, in one order, so that a change shows as a small diff in git. */
function toPlainRow(collection: CollectionSpec, row: Row, base: string | undefined) {
  const fields = editableFields(collection).map(({ name }) => [name, withSortedKeys(row[name] ?? null)] as const);
  return { id: row.id, ...Object.fromEntries(fields), [BASE_COLUMN]: base };
}

export async function exportContent(
  { content: store, keys, clock }: Services,
  request: ExportRequest,
): Promise<Buffer> {
  const { format, source, stamped } = request;
  const content: Content = source === 'live' ? store.live : (await store.draft()).content;
  const collections =
    request.collections.length > 0
      ? [...new Set(request.collections)].map((plural) => content.model.get(plural))
      : content.model.collections;
  if (format === 'csv' && collections.length !== 1) throw invalidField('format', say('csvForOneTable'));

  // An import leaves them out: they reach another server by a promotion.
  const declarations = request.collections.length === 0 ? content.model.declarations : [];
  const now = clock.now();
  const tables = collections.map((collection) => {
    const stamps = new BaseStamps(keys, collection);
    return {
      collection,
      rows: content.rows(collection.plural),
      baseOf: stamped ? (row: Row) => stamps.write(row, now) : undefined,
    };
  });
  if (format !== 'json') {
    const sheets = await Promise.all(tables.map(({ collection, rows, baseOf }) => toSheet(collection, rows, baseOf)));
    // Excel's cells are too small for a whole one.
    const rows = declarations.flatMap(({ name, sdl }) =>
      (sdl.match(/.{1,30000}/gsu) ?? []).map((part) => [name, part]),
    );
    if (rows.length > 0) sheets.push({ name: DECLARATIONS, columns: ['declaration', 'sdl'], rows });
    return writeTables(sheets, format);
  }
  const entries = await Promise.all(
    tables.map(
      async ({ collection, rows, baseOf }) =>
        [collection.plural, await mapPaced(rows, (row) => toPlainRow(collection, row, baseOf?.(row)))] as const,
    ),
  );
  const declared = declarations.map(({ name, sdl }) => ({ declaration: name, sdl }));
  const whole = { ...Object.fromEntries(entries), ...(declared.length > 0 && { [DECLARATIONS]: declared }) };
  const document = request.collections.length === 1 ? entries[0]?.[1] : whole;
  return Buffer.from(`${JSON.stringify(document, null, 2)}\n`);
}
