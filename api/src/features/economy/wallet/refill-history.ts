import { isDeepStrictEqual } from 'node:util';
import {
  changedFields,
  provenanceOf,
  type Overlay,
  type Provenance,
  type Release,
  type RowChange,
} from '../../../content';
import { DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { defineRead, type Reader } from '../../../core/database';
import { Currency } from './currency';
import { regenerationOf, type CurrencyRegeneration } from './regeneration';

/** How a currency refilled from a time until the next period. */
export interface Period {
  from: number;
  terms: CurrencyRegeneration | null;
  /** Content that had these terms. */
  provenance: Provenance;
}

export type Moment = Pick<Command, 'read' | 'release' | 'audiences' | 'now'>;

/** A clock that goes back pays no time twice. One that is further behind than this was wrong before, and is believed. */
export const LONGEST_HOLD = DAY;

interface PublishedTerms {
  terms: CurrencyRegeneration | null;
  version: number;
  publishedAt: Date;
  /** Only when the currency was removed, rather than edited. */
  removedAt: Date | null;
}

/** Ends with a row of no terms if the release is a test or a preview, whose own are not stored. */
const publishedTerms = defineRead((tx, keys: readonly [plural: string, id: string, version: number][]) =>
  Promise.all(
    keys.map(
      ([plural, id, version]) => tx.sql<PublishedTerms[]>`
        SELECT data -> 'regeneration' AS terms, "fromVersion" AS version,
          (SELECT "publishedAt" FROM "Release" WHERE version = "fromVersion") AS "publishedAt",
          (SELECT "publishedAt" FROM "Release" WHERE version = "toVersion" AND version <= ${version}
            AND version IS DISTINCT FROM next) AS "removedAt"
        FROM (SELECT *, lead("fromVersion") OVER (ORDER BY "fromVersion") AS next FROM "ReleasedRow"
          WHERE collection = ${plural} AND "rowId" = ${id} AND "fromVersion" <= ${version}) published
        UNION ALL
        SELECT NULL, ${version}::int, "publishedAt", NULL FROM "Release"
        WHERE version = (SELECT max(version) FROM "Release" WHERE version <= ${version})
          AND (kind = 'TEST' OR version < ${version})
        ORDER BY version`,
    ),
  ),
);

function toPeriods({ terms, version, publishedAt, removedAt }: PublishedTerms): Period[] {
  // The field may once have been a studio's own, with another meaning.
  const fits = terms && [terms.amount, terms.everySeconds, terms.upTo].every((n) => Number.isInteger(n) && n > 0);
  const period = { from: publishedAt.getTime(), terms: fits ? terms : null, provenance: provenanceOf(version, []) };
  return removedAt ? [period, { ...period, from: removedAt.getTime(), terms: null }] : [period];
}

/** When a change set could first be served. */
const readyAt = defineRead(async (tx, ids: readonly string[]) => {
  const sets = await tx.sql<{ id: string; at: Date }[]>`
    SELECT id, CASE WHEN "campaignId" IS NULL THEN "createdAt" ELSE greatest("createdAt", "approvedAt") END AS at
    FROM "ChangeSet" WHERE id = ANY(${ids}::text[])`;
  return ids.map((id) => sets.find((set) => set.id === id)?.at.getTime() ?? Infinity);
});

interface History {
  published: Period[];
  /** The overlays that change the terms. */
  laid: { overlay: Overlay; readyAt: number }[];
}

/** A release's past never changes, so a process asks once for each currency that refills. */
const known = new WeakMap<Release, Map<string, History>>();

const numbersOf = (period?: Period) => [period?.terms?.amount, period?.terms?.everySeconds, period?.terms?.upTo];

async function readHistory(read: Reader, release: Release, currencyId: string): Promise<History> {
  const { plural } = release.model.of(Currency);
  const changesTerms = ({ collection, rowId, before, data }: RowChange) =>
    collection === plural && rowId === currencyId && changedFields(before, data).includes('regeneration');
  const laid = await Promise.all(
    release.overlays
      .filter(({ changes }) => changes.some(changesTerms))
      .map(async (overlay) => ({ overlay, readyAt: await read(readyAt(overlay.changeSetId)) })),
  );
  const periods = (await read(publishedTerms([plural, currencyId, release.version]))).flatMap(toPeriods);
  const provenance = provenanceOf(release.version, []);
  // The currency may be an overlay's own.
  if (laid.length > 0) periods.unshift({ from: 0, terms: null, provenance });
  else periods.push({ from: periods.pop()?.from ?? 0, terms: regenerationOf(release, currencyId), provenance });
  const published = periods.filter(
    (period, index, all) => index === 0 || !isDeepStrictEqual(numbersOf(period), numbersOf(all[index - 1])),
  );
  return { published, laid };
}

/** Oldest first, and never empty. The last has the terms that are served, even if the clock stands before their publish. */
export async function periodsOf({ read, release, audiences, now }: Moment, currencyId: string): Promise<Period[]> {
  const { plural } = release.model.of(Currency);
  const source = release.table(plural) === release.base.table(plural) ? release.base : release;
  const ofRelease = known.get(source) ?? new Map<string, History>();
  known.set(source, ofRelease);
  const history = ofRelease.get(currencyId) ?? (await readHistory(read, source, currencyId));
  ofRelease.set(currencyId, history);

  const time = now.getTime();
  const begun = history.published
    .filter(({ from }) => from <= time + LONGEST_HOLD)
    .map((period) => ({ ...period, from: Math.min(period.from, time) }));
  const terms = regenerationOf(release, currencyId);
  if (history.laid.length === 0) {
    const from = begun.pop()?.from ?? 0;
    return [...begun, { from, terms, provenance: provenanceOf(release.version, []) }];
  }
  const starts = history.laid.flatMap((each) => [each.readyAt, audiences.openSince(each.overlay, now)?.getTime() ?? 0]);
  const from = Math.min(Math.max(begun.at(-1)?.from ?? 0, ...starts), time);
  return [...begun, { from, terms, provenance: release.provenance }];
}
