import { isDeepStrictEqual } from 'node:util';
import type { Release } from '../../../content';
import { DAY } from '../../../core/clock';
import { defineRead, type Reader } from '../../../core/database';
import { Currency } from './currency';
import { regenerationOf, type CurrencyRegeneration } from './regeneration';

/** How a currency refilled from a time until the next period. */
export interface Period {
  from: number;
  terms: CurrencyRegeneration | null;
  /** A release that had these terms. */
  version: number;
}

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
  const period = { from: publishedAt.getTime(), terms: fits ? terms : null, version };
  return removedAt ? [period, { from: removedAt.getTime(), terms: null, version }] : [period];
}

/** A release's past never changes, so a process asks once for each currency that refills. */
const known = new WeakMap<Release, Map<string, Period[]>>();

const numbersOf = (period?: Period) => [period?.terms?.amount, period?.terms?.everySeconds, period?.terms?.upTo];

async function readPeriods(read: Reader, release: Release, currencyId: string): Promise<Period[]> {
  const stored = await read(publishedTerms([release.model.of(Currency).plural, currencyId, release.version]));
  const periods = stored.flatMap(toPeriods);
  const served = {
    from: periods.pop()?.from ?? 0,
    terms: regenerationOf(release, currencyId),
    version: release.version,
  };
  return [...periods, served].filter(
    (period, index, all) => index === 0 || !isDeepStrictEqual(numbersOf(period), numbersOf(all[index - 1])),
  );
}

/** Oldest first, and never empty. The last has the terms that are served, even if the clock stands before their publish. */
export async function periodsOf(read: Reader, release: Release, currencyId: string, now: number): Promise<Period[]> {
  const ofRelease = known.get(release) ?? new Map<string, Period[]>();
  known.set(release, ofRelease);
  const periods = ofRelease.get(currencyId) ?? (await readPeriods(read, release, currencyId));
  ofRelease.set(currencyId, periods);

  const begun = periods
    .filter(({ from }) => from <= now + LONGEST_HOLD)
    .map((period) => ({ ...period, from: Math.min(period.from, now) }));
  const from = begun.pop()?.from ?? 0;
  return [...begun, { from, terms: regenerationOf(release, currencyId), version: release.version }];
}
