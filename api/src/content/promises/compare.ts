import { say, type Message } from '../../core/messages';
import type { ContentModel } from '../model/model';
import type { LostName } from '../reshape/lineage';
import { isKept, type PromisedField, type PromisedTable, type Promises } from './promises';

/** A field or a table that is deprecated or kept. */
export interface OldName {
  /** As in a query: "Pet.speed", or "Query.pets" for a table. */
  id: string;
  /** Such as "Pet.speed" or "pets". */
  name: string;
  state: 'RENAMED' | 'REMOVED' | 'HIDDEN' | 'DEPRECATED';
  /** The name that it has today. */
  successor?: string;
  since?: string;
  /** The plurals of the tables that clients find it in. */
  servedIn: string[];
  /** The first plurals of the same. */
  storedIn: string[];
}

export function oldNamesOf(promises: Promises, model: ContentModel): OldName[] {
  const { tables, types } = promises.record;
  const describe = <Each extends PromisedField | PromisedTable>(each: Each, siblings: Each[], isHidden?: boolean) => {
    const successor = siblings.find((other) => !isKept(other) && other.storedAs === each.storedAs)?.name;
    const state = !isKept(each) ? 'DEPRECATED' : isHidden ? 'HIDDEN' : successor ? 'RENAMED' : 'REMOVED';
    return { state, successor: state === 'RENAMED' ? successor : undefined, since: each.since } as const;
  };
  const places = (holders: PromisedTable[]) => ({
    servedIn: holders.map(({ name }) => name),
    storedIn: holders.map(({ storedAs }) => storedAs),
  });
  const ofTables = promises.keptTables.map((table) => ({
    ...{ id: `Query.${table.name}`, name: table.name, ...places([table]) },
    ...describe(table, tables, model.findStored(table.storedAs)?.serverOnly),
  }));
  // The fields of a kept type go with the field or the table that leads to it.
  const ofFields = types.flatMap(({ name: owner, isKept: isWhole, fields = [] }) =>
    (isWhole ? [] : fields.filter(({ state }) => state)).map((field) => ({
      ...{ id: `${owner}.${field.name}`, name: `${owner}.${field.name}` },
      ...places(tables.filter(({ type }) => promises.reachedFrom(type).has(owner))),
      ...describe(field, fields, field.isHidden),
    })),
  );
  return [...ofTables, ...ofFields];
}

const typeOf = ({ type, list }: PromisedField) => (list ? `[${type}]` : type);

/** The fields that keep their names, each as it was and as it is. */
function* retyped(before: Promises, after: Promises) {
  const seen = new Set<string>();
  function* walk(was: string, owner: string): Iterable<{ owner: string; old: PromisedField; field: PromisedField }> {
    if (seen.has(`${was} ${owner}`)) return;
    seen.add(`${was} ${owner}`);
    for (const field of after.fieldsOf(owner)) {
      const old = before.fieldsOf(was).find(({ name }) => name === field.name);
      if (old && field.isOwn && !isKept(field)) yield { owner, old, field };
      if (old) yield* walk(old.type, field.type);
    }
  }
  for (const { name, type } of after.record.tables) {
    const old = before.record.tables.find((table) => table.name === name);
    if (old) yield* walk(old.type, type);
  }
}

const isObject = (promises: Promises, { type }: PromisedField) => promises.type(type)?.fields !== undefined;

/** A query names the fields of an object and of nothing else, so no type could answer both old and new ones. */
export function brokenPromises(before: Promises, after: Promises, model: ContentModel): LostName[] {
  return [...retyped(before, after)].flatMap(({ owner, old, field }) => {
    if (isObject(before, old) === isObject(after, field)) return [];
    const shape = model.declaredTypes.find(({ name }) => name === owner);
    const node = shape?.kind === 'object' && shape.fields.find(({ name }) => name === field.name)?.node;
    const types = { name: `${owner}.${field.name}`, old: typeOf(old), type: typeOf(field), field: field.name };
    return node ? [{ node, message: say('servedAsOtherType', types) }] : [];
  });
}

const NOTICES = { RENAMED: 'keptAsRenamed', REMOVED: 'keptAsRemoved', HIDDEN: 'keptAsHidden' } as const;

/** What a change of declarations means for shipped clients. */
export function noticesOf(before: Promises, after: Promises, model: ContentModel): Message[] {
  const known = new Set(oldNamesOf(before, model).map(({ id, state }) => `${id} ${state}`));
  const kept = oldNamesOf(after, model).flatMap(({ id, name, state, successor }) =>
    state === 'DEPRECATED' || known.has(`${id} ${state}`) ? [] : [say(NOTICES[state], { name, successor })],
  );
  const others = [...retyped(before, after)]
    .filter(({ old, field }) => old.list !== field.list || (old.type !== field.type && !isObject(after, field)))
    .filter(({ old, field }) => isObject(before, old) === isObject(after, field))
    .map(({ owner, old, field }) =>
      say('servedInNewType', { name: `${owner}.${field.name}`, old: typeOf(old), type: typeOf(field) }),
    );
  return [...kept, ...others];
}
