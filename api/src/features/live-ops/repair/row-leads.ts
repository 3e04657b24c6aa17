import { titleOf, type Row, type RowChange } from '../../../content';
import { repairableCauses, type Plan, type Planner } from './plan';
import type { ChangedRowLead } from './preview-types';
import { reachOf } from './reach';
import { countRecords } from './records';

/** Of each table. */
export const MOST_ROWS = 50;

/** The tables whose rows a repair can be about. */
export const subjectTables = ({ catalog, content }: Planner): string[] =>
  [...new Set(repairableCauses(catalog).flatMap((cause) => catalog.causes[cause]?.subjects ?? []))].filter((plural) =>
    content.model.find(plural),
  );

const numberIn = (row: Row | null, field = '') => (typeof row?.[field] === 'number' ? row[field] : null);

/** What players did with a changed row while they were served the change, cause by cause. */
export async function rowLeads(
  planner: Planner,
  { collection: plural, rowId: subjectId, before, data: row }: RowChange,
  when: Pick<Plan, 'fromVersion' | 'toVersion' | 'overlayId'>,
): Promise<Readonly<ChangedRowLead>[]> {
  const { tx, now, content, catalog } = planner;
  const collection = content.model.find(plural);
  if (!collection || !row) return [];

  const leads: ChangedRowLead[] = [];
  for (const cause of repairableCauses(catalog)) {
    const { subjects, amountField, saleField } = catalog.causes[cause] ?? {};
    if (subjects !== collection.plural) continue;
    // Where just one of an offer's two prices changed, those who paid the other paid the right one.
    const moved = [amountField, saleField].filter((field) => numberIn(before, field) !== numberIn(row, field));
    const wrongField = before && moved.length === 1 && numberIn(row, moved[0]) !== null ? moved[0] : undefined;
    const field = wrongField ?? amountField;
    const [amountBefore, amount] = [numberIn(before, field), numberIn(row, field)];
    const paidEach = saleField && wrongField ? amount : null;
    const named = { title: titleOf(collection, row), cause, subjectId };
    const scope = {
      ...named,
      ...when,
      subjects: collection.storedAs,
      currencyId: null,
      remedy: 'TAKE_BACK' as const,
      rightAmount: null,
      paidEach: paidEach === null ? null : BigInt(paidEach),
      createdAt: now,
    };
    const counts = await countRecords(tx, { ...scope, reach: await reachOf(planner, scope) });
    if (counts.recordCount + counts.settledCount > 0)
      leads.push({ ...named, ...counts, amountBefore, amount, paidEach });
  }
  return leads;
}
