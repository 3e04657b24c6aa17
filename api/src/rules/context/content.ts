import { SINGLETON_ID, withoutNotes, type CollectionSpec, type Content, type Row } from '../../content';
import { notFound } from '../../core/errors';
import type { Table } from '../public';
import { wrongValue } from './values';

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

function remembered<Key extends object, Value>(known: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

const [rows, lists, contents] = [new WeakMap<Row, Row>(), new WeakMap<object, readonly Row[]>(), new WeakMap()];

/** Releases share their rows with each other and with every player, so a rule gets a frozen copy. */
export function frozenRow({ classes }: CollectionSpec, row: Row): Row {
  return remembered(rows, row, () => {
    const whole = classes.reduce((all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }), row);
    return freeze(structuredClone(withoutNotes(whole)));
  });
}

function tableOf(content: Content, collection: CollectionSpec): Table<unknown> {
  const { plural, name, rowName } = collection;
  const find = (id: string) => {
    const row = typeof id === 'string' ? content.served(plural).table.get(id) : undefined;
    return row && frozenRow(collection, row);
  };
  return Object.freeze({
    find,
    get(id: string) {
      const row = find(id);
      if (row) return row;
      throw typeof id === 'string' ? notFound(rowName, id) : wrongValue(`The id of a ${name}`, 'text', id);
    },
    all() {
      const served = content.servedRows(plural);
      return remembered(lists, served, () => Object.freeze(served.map((row) => frozenRow(collection, row))));
    },
  });
}

/** A rule's `content`. */
export function contentOf(content: Content): Record<string, unknown> {
  return remembered(contents, content, () => {
    const members = content.model.collections.map((collection) => {
      const table = tableOf(content, collection);
      return [collection.plural, collection.singleton ? table.find(SINGLETON_ID) : table];
    });
    return Object.freeze(Object.fromEntries(members) as object);
  }) as Record<string, unknown>;
}
