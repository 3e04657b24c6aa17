import { editableFields, type CollectionSpec, type Content, type Row } from '../../../content';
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
      ? [...new Set(request.collections)].map((plural) => store.model.get(plural))
      : store.model.collections;
  if (format === 'csv' && collections.length !== 1) throw invalidField('format', say('csvForOneTable'));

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
    return writeTables(
      await Promise.all(tables.map(({ collection, rows, baseOf }) => toSheet(collection, rows, baseOf))),
      format,
    );
  }
  const entries = await Promise.all(
    tables.map(
      async ({ collection, rows, baseOf }) =>
        [collection.plural, await mapPaced(rows, (row) => toPlainRow(collection, row, baseOf?.(row)))] as const,
    ),
  );
  const document = request.collections.length === 1 ? entries[0]?.[1] : Object.fromEntries(entries);
  return Buffer.from(`${JSON.stringify(document, null, 2)}\n`);
}
