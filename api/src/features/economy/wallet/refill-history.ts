import type { Release } from '../../../content';
import { defineRead, type Reader } from '../../../core/database';
import { Currency } from './currency';
import { regenerationOf, type CurrencyRegeneration } from './regeneration';

/** How a currency refilled from a time until the next period. */
export interface Period {
  from: number;
  terms: CurrencyRegeneration | null;
}

interface PublishedTerms {
  terms: CurrencyRegeneration | null;
  publishedAt: Date;
  /** Only when the currency was removed, rather than edited. */
  removedAt: Date | null;
}

const publishedTerms = defineRead((tx, keys: readonly [plural: string, id: string, version: number][]) =>
  Promise.all(
    keys.map(
      ([plural, id, version]) => tx.sql<PublishedTerms[]>`
        SELECT data -> 'regeneration' AS terms,
          (SELECT "publishedAt" FROM "Release" WHERE version = "fromVersion") AS "publishedAt",
          (SELECT "publishedAt" FROM "Release" WHERE version = "toVersion" AND version <= ${version}
            AND version IS DISTINCT FROM next) AS "removedAt"
        FROM (SELECT *, lead("fromVersion") OVER (ORDER BY "fromVersion") AS next FROM "ReleasedRow"
          WHERE collection = ${plural} AND "rowId" = ${id} AND "fromVersion" <= ${version}) published
        ORDER BY "fromVersion"`,
    ),
  ),
);

function toPeriods({ terms, publishedAt, removedAt }: PublishedTerms): Period[] {
  // The field may once have been a studio's own, with another meaning.
  const fits = terms && [terms.amount, terms.everySeconds, terms.upTo].every((n) => Number.isInteger(n) && n > 0);
  const period = { from: publishedAt.getTime(), terms: fits ? terms : null };
  return removedAt ? [period, { from: removedAt.getTime(), terms: null }] : [period];
}

/** A release's past never changes, so a process asks once for each currency that refills. */
const known = new WeakMap<Release, Map<string, Period[]>>();

/** Oldest first, and never empty. */
export async function periodsOf(read: Reader, release: Release, currencyId: string, now: number): Promise<Period[]> {
  const ofRelease = known.get(release) ?? new Map<string, Period[]>();
  known.set(release, ofRelease);
  const periods =
    ofRelease.get(currencyId) ??
    (await read(publishedTerms([release.model.of(Currency).plural, currencyId, release.version]))).flatMap(toPeriods);
  ofRelease.set(currencyId, periods);

  // What is served always holds now, although testers' terms are not stored and a clock may stand before a publish.
  const begun = periods.filter(({ from }) => from <= now);
  return [...begun.slice(0, -1), { from: begun.at(-1)?.from ?? 0, terms: regenerationOf(release, currencyId) }];
}
