import { toJson } from '../../core/json';
import { say, type Message } from '../../core/messages';
import type { Content } from './content';
import type { RowClass } from '../decorators';
import type { CollectionSpec, Row } from '../model/types';
import { withDefaults, type RowAddress } from '../rows';
import type { Table } from './table';

/** Tables multiply, so a few rows too many could otherwise exhaust the memory. */
const MAX_DERIVED_ROWS = 20_000;

export interface DerivedRow {
  /** Its id must follow from ids alone, since players hold it. Fields that are left out get their defaults. */
  row: { id: string };
  /** The row that people edit in order to change it. */
  from: [RowClass, id: string];
}

/** A table as the game and its clients have it: the stored rows and the derived ones. */
export interface ServedTable {
  table: Table;
  /** By the id of each derived row. */
  sources: ReadonlyMap<string, RowAddress>;
  /** Derived rows that were left out. They block a publish. */
  rejected: { id: string; source: RowAddress; why: Message }[];
}

function* derivedRows(content: Content, { classes }: CollectionSpec): Iterable<DerivedRow> {
  for (const rowClass of classes) yield* rowClass.derive?.(content) ?? [];
}

export function deriveTable(content: Content, collection: CollectionSpec): ServedTable {
  const stored = content.table(collection.plural);
  const derived = new Map<string, Row>();
  const sources = new Map<string, RowAddress>();
  const rejected: ServedTable['rejected'] = [];

  for (const { row, from } of derivedRows(content, collection)) {
    const { id } = row;
    const source = { collection: content.model.of(from[0]).plural, rowId: from[1] };
    if (derived.size === MAX_DERIVED_ROWS) {
      rejected.push({ id, source, why: say('pastDerivedLimit', { limit: MAX_DERIVED_ROWS }) });
      break;
    }
    if (stored.has(id) || derived.has(id)) {
      rejected.push({ id, source, why: say('derivedIdTaken') });
      continue;
    }
    derived.set(id, withDefaults(collection, toJson(row) as Row));
    sources.set(id, source);
  }
  return { table: stored.with(derived), sources, rejected };
}
