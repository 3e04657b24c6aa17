import { changedFields, type Row } from '../../../content';
import type { ReleasedRow } from '../../../core/database';
import { notFound } from '../../../core/errors';
import { derivedHistory } from './derived-history';
import type { Planner } from './plan';
import type { ReleaseIncidents, RepairLead } from './preview-types';
import { MOST_ROWS, rowLeads, subjectTables } from './row-leads';

/** A changed row, and all that it has been, oldest first. */
interface Suspect {
  wrong: ReleasedRow;
  history: ReleasedRow[];
}

/** The mistake lasts through later edits of the row, until one touches the price or reward that it changed, or else any of its fields. */
async function lifeOf({ tx: reader, content, catalog }: Planner, { wrong, history }: Suspect) {
  const before = (history.find(({ toVersion }) => toVersion === wrong.fromVersion)?.data ?? null) as Row | null;
  const fields = changedFields(before, wrong.data as Row);
  const amounts = fields.filter((field) => Object.values(catalog.causes).some((cause) => cause?.amountField === field));
  const watched = before && amounts.length > 0 ? amounts : fields;
  let end = wrong.toVersion;
  for (const later of history) {
    if (later.fromVersion !== end) continue;
    const moved = changedFields(wrong.data as Row, later.data as Row);
    if (watched.every((field) => !moved.includes(field))) end = later.toVersion;
  }
  if (end === null) return { before, toVersion: content.live.version };
  const { _max } = await reader.release.aggregate({ where: { version: { lt: end } }, _max: { version: true } });
  return { before, toVersion: _max.version ?? wrong.fromVersion };
}

async function leadsOf(planner: Planner, suspect: Suspect): Promise<RepairLead[]> {
  const { collection, rowId, data, fromVersion } = suspect.wrong;
  const { before, toVersion } = await lifeOf(planner, suspect);
  const span = { fromVersion, toVersion, overlayId: null };
  const leads = await rowLeads(planner, { collection, rowId, before, data: data as Row }, span);
  return leads.map((lead) => ({ ...lead, ...span }));
}

/** Table by table, so that an import of a thousand levels does not crowd out the one offer. */
async function storedSuspects({ tx, content }: Planner, collections: string[], first: number, last: number) {
  const suspects: Suspect[] = [];
  const orderBy = [{ fromVersion: 'asc' as const }, { rowId: 'asc' as const }];
  for (const plural of collections) {
    const collection = content.model.get(plural).storedAs;
    const asToday = (row: ReleasedRow) => ({ ...row, collection: plural, data: content.toRow(row, row.data) });
    const where = { collection, fromVersion: { gte: first, lte: last } };
    for (const wrong of await tx.releasedRow.findMany({ where, orderBy, take: MOST_ROWS })) {
      const history = await tx.releasedRow.findMany({
        where: { collection, rowId: wrong.rowId, OR: [{ toVersion: null }, { toVersion: { gte: wrong.fromVersion } }] },
        orderBy,
      });
      suspects.push({ wrong: asToday(wrong), history: history.map(asToday) });
    }
  }
  return suspects;
}

/** One edit may change thousands of derived rows, so these are the ones that players used most. */
async function derivedSuspects(planner: Planner, collections: string[], first: number, last: number) {
  const all = await derivedHistory(planner, collections, first, last);
  const changed = all.filter(({ fromVersion }) => fromVersion >= first && fromVersion <= last);
  if (changed.length === 0) return [];
  const used = await planner.tx.sql<{ subjectId: string }[]>`
    SELECT "subjectId" FROM "LedgerEntry"
    WHERE "subjectId" = ANY(${changed.map(({ rowId }) => rowId)}::text[]) AND "releaseVersion" >= ${first}
    GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${MOST_ROWS}`;
  const usedIds = new Set(used.map(({ subjectId }) => subjectId));
  return changed
    .filter(({ rowId }) => usedIds.has(rowId))
    .map((wrong): Suspect => {
      const history = all.filter(({ collection, rowId }) => collection === wrong.collection && rowId === wrong.rowId);
      return { wrong, history };
    });
}

/** What players did with the rows that a release changed; of a rollback, with those that it took away. */
export async function incidentsOf(planner: Planner, version: number): Promise<ReleaseIncidents> {
  const { tx, catalog } = planner;
  const release = await tx.release.findUnique({ where: { version } });
  if (!release) throw notFound('release', version);
  const { restoredVersion } = release;
  const isRolledBack =
    (await tx.release.count({ where: { version: { gt: version }, restoredVersion: { lt: version } } })) > 0;

  const [first, last] = restoredVersion === null ? [version, version] : [restoredVersion + 1, version - 1];
  const collections = subjectTables(planner);
  const suspects = [
    ...(await storedSuspects(planner, collections, first, last)),
    ...(await derivedSuspects(planner, collections, first, last)),
  ];
  const leads: RepairLead[] = [];
  for (const suspect of suspects) {
    const row = suspect.wrong;
    const isCovered = leads.some(
      ({ cause, subjectId, toVersion }) =>
        catalog.causes[cause]?.subjects === row.collection && subjectId === row.rowId && toVersion >= row.fromVersion,
    );
    if (!isCovered) leads.push(...(await leadsOf(planner, suspect)));
  }
  return { isRolledBack, leads: leads.sort((a, b) => b.playerCount - a.playerCount) };
}
