import { mixKey, type Row } from '../../../content';
import { priceAt, type MallPrice } from '../../economy/mall';
import type { Plan, Planner } from './plan';
import type { IncidentRecord } from './records';

/** What one should have cost or paid. Null where nothing says so, which leaves the record to another repair. */
export type RightAmount = (record: IncidentRecord) => number | null;

/** A preview settles its players in batches, which need the same few rows. */
const rowsOfPlans = new WeakMap<Plan, Map<string, Row | undefined>>();

/** Unless the plan names one, it is what the record's player would have been served then without the mistaken overlay. */
export async function rightAmounts(
  { tx, content, catalog }: Planner,
  plan: Plan,
  records: IncidentRecord[],
): Promise<RightAmount> {
  const { cause, subjectId, currencyId, remedy, rightAmount, reach } = plan;
  if (rightAmount !== null || remedy === 'TAKE_BACK') return () => Number(rightAmount);
  const { subjects = '', amountField = '' } = catalog.causes[cause] ?? {};
  const without = ({ releaseVersion, overlays }: IncidentRecord) => ({
    releaseVersion,
    overlays: overlays.filter((number) => reach.touching.includes(number)),
  });
  const rows = rowsOfPlans.get(plan) ?? new Map<string, Row | undefined>();
  rowsOfPlans.set(plan, rows);
  for (const provenance of records.map(without)) {
    if (rows.has(mixKey(provenance))) continue;
    // A stored release of the kind TEST holds the mistake itself.
    const where = { kind: { not: 'TEST' as const }, version: { lte: provenance.releaseVersion } };
    const releaseVersion = (await tx.release.aggregate({ where, _max: { version: true } }))._max.version ?? 0;
    const served = await content.servedThen(tx, { ...provenance, releaseVersion });
    rows.set(mixKey(provenance), served.served(subjects).table.get(subjectId ?? ''));
  }
  return (record) => {
    const row = rows.get(mixKey(without(record)));
    if (!row || (row.currencyId ?? currencyId) !== currencyId) return null;
    const amount = cause === 'PURCHASE' ? priceAt(row as unknown as MallPrice, record.at) : row[amountField];
    return typeof amount === 'number' ? amount : null;
  };
}
