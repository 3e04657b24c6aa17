import { changedFields, titleOf, type Row } from '../../content';
import type { ReleasedRow, Tx } from '../../core/database';
import { notFound } from '../../core/errors';
import { collectionOfSubjects } from '../wallet';
import { AMOUNT_FIELDS, REPAIRABLE_CAUSES, type Planner } from './plan';
import type { ReleaseIncidents, RepairLead } from './preview-types';
import { countRecords } from './records';

const MOST_ROWS = 50;

const numberIn = (row: Row | null, field = '') => (typeof row?.[field] === 'number' ? row[field] : null);

/** The mistake lasts through later edits of the row, until one touches the price or reward that it changed, or else any of its fields. */
async function lifeOf(reader: Tx, wrong: ReleasedRow, liveVersion: number) {
  const { collection, rowId } = wrong;
  const history = await reader.releasedRow.findMany({
    where: { collection, rowId, OR: [{ toVersion: null }, { toVersion: { gte: wrong.fromVersion } }] },
    orderBy: { fromVersion: 'asc' },
  });
  const before = (history.find(({ toVersion }) => toVersion === wrong.fromVersion)?.data ?? null) as Row | null;
  const fields = changedFields(before, wrong.data as Row);
  const amounts = fields.filter((field) => Object.values(AMOUNT_FIELDS).includes(field));
  const watched = before && amounts.length > 0 ? amounts : fields;
  let end = wrong.toVersion;
  for (const later of history) {
    if (later.fromVersion !== end) continue;
    const moved = changedFields(wrong.data as Row, later.data as Row);
    if (watched.every((field) => !moved.includes(field))) end = later.toVersion;
  }
  if (end === null) return { before, toVersion: liveVersion };
  const { _max } = await reader.release.aggregate({ where: { version: { lt: end } }, _max: { version: true } });
  return { before, toVersion: _max.version ?? wrong.fromVersion };
}

async function leadsOf({ tx, now, content }: Planner, wrong: ReleasedRow): Promise<RepairLead[]> {
  const collection = content.model.find(wrong.collection);
  if (!collection) return [];
  const { rowId: subjectId, fromVersion } = wrong;
  const row = wrong.data as Row;
  const { before, toVersion } = await lifeOf(tx, wrong, content.live.version);

  const leads: RepairLead[] = [];
  for (const cause of REPAIRABLE_CAUSES.filter((each) => collectionOfSubjects(each) === collection.plural)) {
    const scope = { title: titleOf(collection, row), cause, subjectId, fromVersion, toVersion };
    const counts = await countRecords(tx, {
      ...scope,
      currencyId: null,
      remedy: 'TAKE_BACK',
      rightAmount: null,
      createdAt: now,
    });
    if (counts.recordCount + counts.settledCount === 0) continue;
    const [amountBefore, amount] = [numberIn(before, AMOUNT_FIELDS[cause]), numberIn(row, AMOUNT_FIELDS[cause])];
    leads.push({ ...scope, ...counts, amountBefore, amount });
  }
  return leads;
}

/** What players did with the rows that a release changed; of a rollback, with those that it took away. */
export async function incidentsOf(planner: Planner, version: number): Promise<ReleaseIncidents> {
  const { tx } = planner;
  const release = await tx.release.findUnique({ where: { version } });
  if (!release) throw notFound('release', version);
  const { restoredVersion } = release;
  const isRolledBack =
    (await tx.release.count({ where: { version: { gt: version }, restoredVersion: { lt: version } } })) > 0;

  const fromVersion = restoredVersion === null ? version : { gt: restoredVersion, lt: version };
  const rows: ReleasedRow[] = [];
  // Table by table, so that an import of a thousand levels does not crowd out the one offer.
  for (const collection of new Set(REPAIRABLE_CAUSES.flatMap((cause) => collectionOfSubjects(cause) ?? []))) {
    const orderBy = [{ fromVersion: 'asc' as const }, { rowId: 'asc' as const }];
    rows.push(...(await tx.releasedRow.findMany({ where: { collection, fromVersion }, orderBy, take: MOST_ROWS })));
  }
  const leads: RepairLead[] = [];
  for (const row of rows) {
    const isCovered = leads.some(
      ({ cause, subjectId, toVersion }) =>
        collectionOfSubjects(cause) === row.collection && subjectId === row.rowId && toVersion >= row.fromVersion,
    );
    if (!isCovered) leads.push(...(await leadsOf(planner, row)));
  }
  return { isRolledBack, leads: leads.sort((a, b) => b.playerCount - a.playerCount) };
}
