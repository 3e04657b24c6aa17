import type { Prisma } from '../core/database';
import type { Translated } from '../core/text';

export interface MetricScope {
  /** Nothing that happens later counts. */
  until: Date;
  currencyId: string | null;
}

/** What an experiment can compare its arms by. */
export interface MetricSpec {
  label: Translated;
  /** A share counts each player once, whatever their amounts. */
  unit: 'SHARE' | 'AMOUNT';
  needsCurrency?: boolean;
  /** A player is measured only this many milliseconds after they were first served. */
  knownAfter?: number;
  /** For how many milliseconds its records are kept, unless for good. Earlier players are not measured. */
  keptFor?: number;
  /** Selects `counted.*` and an `amount` for each record. `counted` has the columns `accountId` and `servedAt`. */
  records(scope: MetricScope): Prisma.Sql;
}

declare module '../core/services' {
  interface Catalog {
    /** By name. While its module is off, one is not offered, and is still measured. */
    metrics: Partial<Record<string, MetricSpec & { isOffered: boolean }>>;
  }
}
