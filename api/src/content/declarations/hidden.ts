import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json } from '../../core/json';
import { say } from '../../core/messages';
import type { ContentModel } from '../model/model';
import type { CollectionSpec, FieldType, Row } from '../model/types';
import { isKept, type Promises } from '../promises/promises';
import { holdsSecrets, promisesUnder } from '../promises/renew';
import { underFirstNames } from '../reshape/renamed-row';
import type { RowChange, RowWrite } from '../rows';
import type { Content } from '../state/content';
import type { Release } from '../state/release';
import type { ContentProblem } from '../validation/validate-rows';

/** A value of a row that clients get, through a declared field or a kept one. */
interface Served {
  /** Such as "Loot.rate". */
  name: string;
  /** The first names that lead to it. */
  path: string[];
}

function servedBy(promises: Promises, owner: string): Served[] {
  return promises.fieldsOf(owner).flatMap((field) => {
    // A declared field is only concealed, which a setting may undo.
    if (field.isHidden && (isKept(field) || promises.type(owner)?.isKept)) return [];
    if (!promises.type(field.type)?.fields) return { name: `${owner}.${field.name}`, path: [field.storedAs] };
    return servedBy(promises, field.type).map(({ name, path }) => ({ name, path: [field.storedAs, ...path] }));
  });
}

const servedOf = (promises: Promises, { storedAs }: CollectionSpec): Served[] =>
  promises.record.tables.flatMap((table) => (table.storedAs === storedAs ? servedBy(promises, table.type) : []));

function standingOf(type: FieldType | undefined, [step, ...rest]: string[]): 'public' | 'secret' | 'undeclared' {
  if (!type) return 'undeclared';
  if (step === undefined || type.kind !== 'object') return holdsSecrets(type) ? 'secret' : 'public';
  const field = type.fields.find(({ storedAs }) => storedAs === step);
  return field?.serverOnly ? 'secret' : standingOf(field?.type, rest);
}

function valuesAt(row: Row | null, { path }: Served): Json[] {
  const inside = (step: string) => (value: Json) => (isJsonObject(value) ? (value[step] ?? []) : []);
  return path.reduce<Json[]>((values, step) => values.flatMap(inside(step)), row ? [underFirstNames(row)] : []);
}

/** The changes that were filled in where `drafted` says server-only, and that clients would get under `next`. */
function* leaksOf<Change extends RowChange>(live: Release, drafted: ContentModel, next: ContentModel, all: Change[]) {
  if (drafted.stamp === next.stamp) return;
  for (const collection of next.publicCollections) {
    for (const served of servedOf(promisesUnder(live.recorded, next), collection)) {
      if (standingOf(drafted.findStored(collection.storedAs), served.path) !== 'secret') continue;
      const changes = all.filter((change) => {
        const values = next.specAt(change) === collection ? valuesAt(change.data, served) : [];
        return values.length > 0 && !isDeepStrictEqual(values, valuesAt(live.rowAs(drafted, change), served));
      });
      if (changes.length > 0) yield { collection, served, changes };
    }
  }
}

export const changesWithSecrets = <Change extends RowChange>(...given: Parameters<typeof leaksOf<Change>>): Change[] =>
  [...leaksOf(...given)].flatMap(({ changes }) => changes);

/** With `mayReveal`, `next` is somebody's own word, so a field that it declares for clients is meant for them. */
export function secretsLeftPublic(
  live: Release,
  { drafted, next, mayReveal }: { drafted: ContentModel; next: ContentModel; mayReveal?: boolean },
  changes: RowChange[],
): ContentProblem[] {
  const leaks = [...leaksOf(live, drafted, next, changes)].filter(
    ({ collection, served }) => !mayReveal || standingOf(collection, served.path) === 'undeclared',
  );
  const firstOfEach = new Map(leaks.toReversed().map(({ collection, served }) => [collection, served.name]));
  return [...firstOfEach].map(([{ plural, tableName: table }, name]) => ({
    message: say('hiddenOnlyInDraft', { name, table }),
    collection: plural,
    rule: 'serverOnly',
  }));
}

/** The fields under which `next` shows clients published values that are server-only, or left by a removed field. */
export function revealedBy(live: Release, next: ContentModel): { collection: CollectionSpec; names: string[] }[] {
  const redeclared = next.publicCollections.filter((collection) => live.model.find(collection.plural) !== collection);
  return redeclared.flatMap((collection) => {
    const known = new Set(servedOf(live.promises, collection).map(({ path }) => path.join()));
    const revealed = servedOf(promisesUnder(live.recorded, next), collection).filter((served) => {
      if (known.has(served.path.join())) return false;
      if (standingOf(live.model.findStored(collection.storedAs), served.path) === 'public') return false;
      const rows = live.stored(collection.storedAs).values();
      return rows.some((row) => valuesAt(row, served).length > 0);
    });
    return revealed.length > 0 ? { collection, names: [...new Set(revealed.map(({ name }) => name))] } : [];
  });
}

function omit(value: Json, [step = '', ...rest]: string[]): Json {
  if (Array.isArray(value)) return value.map((item) => omit(item, [step, ...rest]));
  if (!isJsonObject(value) || !Object.hasOwn(value, step)) return value;
  const { [step]: inside = null, ...others } = value;
  return rest.length > 0 ? { ...others, [step]: omit(inside, rest) } : others;
}

/**
 * An earlier release's rows may hold values of a field that had been removed, which its clients never got. These writes
 * drop those that a kept field of the same name would serve once `next` has brought the rows back.
 */
export function withoutLeftovers(live: Release, earlier: Release, next: Content): RowWrite[] {
  return next.model.publicCollections.flatMap((collection) => {
    const servedThen = new Set(servedOf(earlier.promises, collection).map(({ path }) => path.join()));
    const suspects = servedOf(promisesUnder(live.recorded, next.model), collection).filter(
      ({ path }) => !servedThen.has(path.join()) && standingOf(collection, path) === 'undeclared',
    );
    if (suspects.length === 0) return [];
    return next.rows(collection.plural).flatMap((row) => {
      const address = { collection: collection.plural, rowId: row.id };
      const leftovers = suspects.filter((served) => {
        const values = valuesAt(row, served);
        return values.length > 0 && !isDeepStrictEqual(values, valuesAt(live.rowAs(next.model, address), served));
      });
      const data = leftovers.reduce<Json>((rest, { path }) => omit(rest, path), underFirstNames(row)) as Row;
      return leftovers.length > 0 ? { ...address, data } : [];
    });
  });
}
