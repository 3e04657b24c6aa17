import {
  formerNamesOf,
  SINGLETON_ID,
  withoutNotes,
  type CollectionSpec,
  type Content,
  type Row,
  type Shape,
} from '../../content';
import { notFound } from '../../core/errors';
import { isJsonObject, type JsonObject } from '../../core/json';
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

/** A field may be renamed in the console while rules that read it are running. */
function withFormerNames<Value extends JsonObject>({ fields }: Shape, object: Value): Value {
  for (const { name, type, node } of fields) {
    const value = object[name];
    if (type.kind === 'object') for (const item of [value].flat()) if (isJsonObject(item)) withFormerNames(type, item);
    for (const former of formerNamesOf(node)) Object.defineProperty(object, former, { value });
  }
  return object;
}

/** Releases share their rows with each other and with every player, so a rule gets a frozen copy. */
export function frozenRow(collection: CollectionSpec, row: Row): Row {
  return remembered(rows, row, () => {
    const whole = collection.classes.reduce((all, rowClass) => ({ ...all, ...rowClass.compute?.(row as never) }), row);
    return freeze(withFormerNames(collection, structuredClone(withoutNotes(whole))));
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
    const members = content.model.collections.flatMap((collection) => {
      const table = tableOf(content, collection);
      const member = collection.singleton ? table.find(SINGLETON_ID) : table;
      return [collection.plural, ...collection.formerPlurals].map((plural) => [plural, member]);
    });
    return Object.freeze(Object.fromEntries(members) as object);
  }) as Record<string, unknown>;
}
