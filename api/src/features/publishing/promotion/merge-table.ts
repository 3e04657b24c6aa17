import { isSame } from '../../../../../common/merge';
import {
  changedFields,
  inPlaceOf,
  notesOf,
  pickFields,
  titleOf,
  type CollectionSpec,
  type Row,
  type RowChange,
  type Table,
} from '../../../content';
import type { Tx } from '../../../core/database';
import { say, type Words } from '../../../core/messages';
import { flatMapPaced, mapPaced } from '../../../core/pace';
import type { Chooser, Winner } from './choices';
import { differencesOf, isSameRow, mergeRows, type Difference } from './compare';
import { findStart, type Milestones, type Start } from './find-start';
import type { OfferedRow } from './offer';
import { ownValuesIn, type RemovedFields } from './removed-fields';
import { readAs, readPasts, RowPast, type Promoted } from './row-past';

export interface PromotionConflict {
  address: string;
  title: string;
  reason: 'changed' | 'pending' | 'rolledBack' | 'noBase' | 'fieldRemoved';
  source: unknown;
  target: unknown;
  winner?: Winner;
}

interface StoredAddress {
  collection: string;
  rowId: string;
}

/** What the tables of one promotion add to. */
export class Tally {
  readonly changes: (RowChange & { title: string; fields: Difference[] })[] = [];
  readonly conflicts: PromotionConflict[] = [];
  readonly problems: Words[] = [];
  /** The rows that will still differ from the source's, because of what was done here. */
  readonly kept: string[] = [];
  readonly leftOut: string[] = [];
  readonly records: (StoredAddress & Pick<Promoted, 'base' | 'data' | 'isLeftOut'>)[] = [];
  readonly superseded: (StoredAddress & { sequence: number })[] = [];

  get isSettled(): boolean {
    return this.conflicts.every(({ winner }) => winner);
  }
}

export interface Merging {
  reader: Tx;
  hasBase: boolean;
  /** The release that was live at each promotion from this source. */
  promotions: ReadonlyMap<number, number>;
  milestones: Milestones;
  chooser: Chooser;
  tally: Tally;
  /** Of the table that is being merged. */
  removed?: RemovedFields;
}

interface Sides {
  id: string;
  address: string;
  isLeftOut: boolean;
  source: Row | null;
  offered: Row | null | undefined;
  target: Row | null;
}

function mergeRow({ chooser, tally }: Merging, spec: CollectionSpec, sides: Sides, start: Start, live: Row | null) {
  const { id, source, target } = sides;
  const title = titleOf(spec, target ?? source ?? { id });
  const merged = mergeRows(spec, start.base, source, target, ({ path, edited, current }) => {
    const address = path.length > 0 ? `${sides.address}/${path.join('.')}` : sides.address;
    const [field] = path;
    const isPending = field === undefined ? !isSameRow(live, target) : !isSame(live?.[field], target?.[field]);
    const cause = start.wasRolledBack ? 'rolledBack' : start.base === undefined ? 'noBase' : 'changed';
    const winner = chooser.winnerAt(address);
    tally.conflicts.push({
      address,
      title,
      reason: isPending ? 'pending' : cause,
      source: edited,
      target: current,
      winner,
    });
    return winner === 'source';
  });
  const noted = merged && { ...merged, ...notesOf(source ?? target ?? merged) };
  return { title, data: noted && target ? inPlaceOf(target, noted) : noted };
}

/** A change set would later put its own value over the source's, or be held up by it. */
function clashesWith({ before, data }: RowPast['waiting'][number], base: Row | null, source: Row | null): boolean {
  const [ofSource, differing] = [changedFields(base, source), changedFields(data, source)];
  return changedFields(before, data).some((name) => ofSource.includes(name) && differing.includes(name));
}

/** A value of the target's own must not go unasked with its field, and cannot stay without it. */
function askAboutRemoved({ removed, chooser, tally }: Merging, spec: CollectionSpec, sides: Sides, { base }: Start) {
  const { source, target } = sides;
  if (!removed || !target) return;
  for (const { path, value } of ownValuesIn(removed, target, [base, source])) {
    const address = `${sides.address}/${path.join('.')}`;
    const [title, winner] = [titleOf(spec, target), chooser.winnerAt(address)];
    tally.conflicts.push({ address, title, reason: 'fieldRemoved', source: null, target: value, winner });
    if (winner === 'target') tally.problems.push(say('keptValueHasNoField', { address }));
  }
}

function promoteRow(merging: Merging, spec: CollectionSpec, sides: Sides, past: RowPast): void {
  const { tally } = merging;
  const { id: rowId, address, source, target } = sides;
  const stored = { collection: spec.storedAs, rowId };
  const start = findStart(spec, sides.offered, target, past, merging.milestones);
  const isNews = start.base === undefined || !isSameRow(start.base, source);
  askAboutRemoved(merging, spec, sides, start);
  if (sides.isLeftOut) {
    if (!isNews || isSameRow(source, target)) return;
    tally.leftOut.push(address);
    tally.records.push({ ...stored, base: start.base, data: null, isLeftOut: true });
    return;
  }

  const live = past.rowAt();
  const { title, data } = mergeRow(merging, spec, sides, start, live);
  const clash = past.waiting.find((edit) => clashesWith(edit, start.base === undefined ? target : start.base, source));
  if (clash) tally.problems.push(say('changeSetHoldsRow', { row: address, note: clash.note }));
  if (!isSameRow(data, target)) {
    const fields = data && target ? differencesOf(spec, target, data) : [];
    tally.changes.push({
      collection: spec.plural,
      storedAs: spec.storedAs,
      rowId,
      before: target,
      data,
      title,
      fields,
    });
  }
  if (!isSameRow(data, source)) tally.kept.push(address);
  if (!isNews) return;

  const base = start.unpublishedBase;
  const isNotLive = (name: string) => !isSame(data?.[name], live?.[name]);
  const meant =
    data && live ? { ...live, ...pickFields(data, changedFields(base ?? live, source).filter(isNotLive)) } : data;
  tally.superseded.push(...start.superseded.map((sequence) => ({ ...stored, sequence })));
  if (!isSameRow(meant, live)) tally.records.push({ ...stored, base, data: meant, isLeftOut: false });
}

/** Merges the source's rows into `table`, which is the draft's. `pending` are the ids of the rows with pending edits. */
export async function mergeTable(
  merging: Merging,
  spec: CollectionSpec,
  table: Table,
  rows: OfferedRow[],
  pending: Set<string>,
): Promise<void> {
  const { reader, hasBase, chooser } = merging;
  const offeredIds = new Set(rows.map(({ id }) => id));
  // The source may have deleted one of these before the base, in a promotion that did not hold.
  const own = table
    .values()
    .flatMap(({ id }): OfferedRow[] => (offeredIds.has(id) ? [] : [{ table: spec.storedAs, id, row: null }]));
  const differing = await flatMapPaced([...rows, ...own], ({ id, row, base }): Sides[] => {
    const address = `${spec.plural}/${id}`;
    const [source, target, isLeftOut] = [readAs(spec, id, row), table.get(id) ?? null, chooser.leavesOut(address)];
    if (isSameRow(source, target) && !pending.has(id) && base === undefined) return [];
    const offered = base === undefined ? source : readAs(spec, id, base);
    return [{ id, address, isLeftOut, source, target, offered: hasBase || !source ? offered : undefined }];
  });
  differing.sort((a, b) => (a.id < b.id ? -1 : 1));
  const pasts = await readPasts(
    reader,
    spec,
    differing.map(({ id }) => id),
    merging.promotions,
  );
  await mapPaced(differing, (sides) => promoteRow(merging, spec, sides, pasts.get(sides.id) ?? new RowPast()));
}
