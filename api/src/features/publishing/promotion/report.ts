import { kindOf } from '../../../content';
import type { Config } from '../../../core/config';
import type { Difference } from './compare';
import type { PromotionConflict } from './merge-table';
import type { Offer } from './offer';
import type { Plan } from './plan';

export interface PromotionReport {
  source: Pick<Offer, 'name' | 'version' | 'baseVersion'>;
  targetName: string | null;
  counts: { collection: string; added: number; changed: number; removed: number }[];
  changes: { address: string; title: string; kind: 'ADDED' | 'CHANGED' | 'REMOVED'; fields: Difference[] }[];
  conflicts: PromotionConflict[];
  problems: string[];
  kept: string[];
  leftOut: string[];
  pictures: Offer['pictures'];
}

export function countsOf({ tally }: Plan): PromotionReport['counts'] {
  const counts = new Map<string, PromotionReport['counts'][number]>();
  for (const change of tally.changes) {
    const { collection } = change;
    const count = counts.get(collection) ?? { collection, added: 0, changed: 0, removed: 0 };
    count[({ ADDED: 'added', CHANGED: 'changed', REMOVED: 'removed' } as const)[kindOf(change)]]++;
    counts.set(collection, count);
  }
  return [...counts.values()];
}

export function reportOf(plan: Plan, { name, version, baseVersion }: Offer, config: Config): PromotionReport {
  const { changes, conflicts, problems, kept, leftOut } = plan.tally;
  return {
    source: { name, version, baseVersion },
    targetName: config.installationName ?? null,
    counts: countsOf(plan),
    changes: changes.map((change) => {
      const { collection, rowId, title, fields } = change;
      return { address: `${collection}/${rowId}`, title, kind: kindOf(change), fields };
    }),
    conflicts,
    problems: problems.map(({ en }) => en),
    kept,
    leftOut,
    pictures: plan.pictures,
  };
}
