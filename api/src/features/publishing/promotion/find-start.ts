import type { CollectionSpec, Row } from '../../../content';
import { holdsChange, isSameRow } from './compare';
import type { Promoted, RowPast } from './row-past';

/** Of the target's releases. */
export interface Milestones {
  /** Oldest first. */
  rollbacks: { version: number; restoredVersion: number | null }[];
  /** Those that Castellan made by itself, with the rows that an installation starts with. */
  automatic: ReadonlySet<number>;
}

type Fate = 'live' | 'inDraft' | 'waiting' | 'discarded' | 'rolledBack';

function fateOf(
  spec: CollectionSpec,
  promoted: Promoted,
  target: Row | null,
  past: RowPast,
  rollbacks: Milestones['rollbacks'],
): Fate {
  if (promoted.isLeftOut) return 'discarded';
  const before = past.rowAt(promoted.liveVersion);
  const holds = (row: Row | null) => holdsChange(spec, row, before, promoted.data);
  const liveFrom = past.versionsAfter(promoted.liveVersion).find((version) => holds(past.rowAt(version)));
  if (liveFrom !== undefined) {
    const undone = rollbacks.some(
      ({ version, restoredVersion }) => version > liveFrom && (restoredVersion ?? 0) < liveFrom,
    );
    // A later rollback may have brought it back.
    return undone && !holds(past.rowAt(rollbacks.at(-1)?.version)) && !holds(target) ? 'rolledBack' : 'live';
  }
  if (holds(target)) return 'inDraft';
  return past.waiting.some(({ data }) => holds(data)) ? 'waiting' : 'discarded';
}

export interface Start {
  /** Undefined when there is none, so that every difference is a conflict. */
  base: Row | null | undefined;
  wasRolledBack: boolean;
  /** Where the source's changes that are not yet live here begin. */
  unpublishedBase: Row | null | undefined;
  /** The earlier promotions whose place this one takes for the row. */
  superseded: number[];
}

/**
 * What one row's merge starts from. That is `offered`, the source's row in the release that both have, unless the
 * target never got that far: a change that was discarded comes again, and one that was rolled back is asked about.
 */
export function findStart(
  spec: CollectionSpec,
  offered: Row | null | undefined,
  target: Row | null,
  past: RowPast,
  { rollbacks, automatic }: Milestones,
): Start {
  const fates = past.promoted.map((promoted) => ({
    ...promoted,
    fate: fateOf(spec, promoted, target, past, rollbacks),
  }));
  const open = fates.filter(({ fate }) => fate !== 'live' && fate !== 'waiting');
  const superseded = open.map(({ sequence }) => sequence);
  if (open.some(({ fate }) => fate === 'rolledBack'))
    return { base: undefined, unpublishedBase: undefined, wasRolledBack: true, superseded };

  const discarded = open.find(({ fate }) => fate === 'discarded');
  let base = discarded ? discarded.base : offered;
  // Nobody here has deleted a row that was never here, or chosen the values that the installation started with.
  if (!target && past.released.length + past.waiting.length === 0) base = null;
  const isUntouched =
    past.released.every(({ fromVersion }) => automatic.has(fromVersion)) && isSameRow(target, past.rowAt());
  if (base === undefined && target && isUntouched) base = target;
  return { base, unpublishedBase: open[0] && !discarded ? open[0].base : base, wasRolledBack: false, superseded };
}
