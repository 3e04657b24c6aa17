import { changedFields, LOCALIZED_TEXT, type FieldSpec } from '../../../content';
import { Prisma } from '../../../core/database';
import { setsOfOverlay } from '../../publishing/provenance';
import type { Plan, Planner } from './plan';
import { startOf } from './span';

/** How overlays bear on a mistake, by their numbers. A repair stores it, so that every step selects alike. */
export interface Reach {
  /** They carried the mistake. */
  sources: number[];
  /** They gave the mistaken value another: "12" for every subject, and "12/sword" for one. */
  overriding: string[];
  /** The others that change the subject at all. */
  touching: number[];
}

export const NO_REACH: Reach = { sources: [], overriding: [], touching: [] };

type Scope = Omit<Plan, 'reach'>;

/** An overlay's edit of a row, beside what the mistake made of that row. */
interface Meeting {
  number: number;
  collection: string;
  rowId: string;
  base: unknown;
  data: unknown;
  wrongBase: unknown;
  wrongData: unknown;
}

const editsOf = (numbers: number[]) => Prisma.sql`
  SELECT collection, "rowId", base, data FROM "ChangeSetEdit" JOIN "ChangeSet" ON id = "changeSetId"
  WHERE sequence = ANY(${numbers}::int[])`;

const changesIn = (version: number | null) => Prisma.sql`
  SELECT collection, "rowId", old.data AS base, new.data FROM "ReleasedRow" new
  LEFT JOIN (SELECT * FROM "ReleasedRow" WHERE "toVersion" = ${version}) old USING (collection, "rowId")
  WHERE new."fromVersion" = ${version}`;

/** The overlays that carried the mistake, and a query for the rows that it changed. */
async function originOf({ tx }: Planner, { overlayId, fromVersion, subjects, subjectId }: Scope) {
  if (!overlayId) {
    const first = await tx.release.findUnique({ where: { version: fromVersion ?? 0 }, include: { changeSet: true } });
    const sources = first?.changeSet?.wasOverlay ? [Number(first.changeSet.sequence)] : [];
    return { sources, changes: first?.kind === 'TEST' ? editsOf(sources) : changesIn(fromVersion) };
  }
  const all = (await setsOfOverlay(tx, overlayId)).map(({ sequence }) => Number(sequence));
  // An arm that leaves the subject alone did not have the mistake.
  const arms = await tx.sql<{ number: number }[]>`
    SELECT sequence::int AS number FROM "ChangeSetEdit" JOIN "ChangeSet" ON id = "changeSetId"
    WHERE sequence = ANY(${all}::int[]) AND collection = ${subjects ?? null} AND "rowId" = ${subjectId}`;
  const sources = arms.length > 0 ? arms.map(({ number }) => number) : all;
  return { sources, changes: editsOf(sources) };
}

/** Words and pictures decide nothing that a repair could put right. */
const isWording = ({ type, reference }: FieldSpec): boolean =>
  !reference && (type.name === 'String' || type.name === LOCALIZED_TEXT);

function overrides({ content, catalog }: Planner, scope: Scope, meeting: Meeting): boolean {
  const address = { collection: meeting.collection, storedAs: meeting.collection, rowId: meeting.rowId };
  const wording = (content.model.specAt(address)?.fields ?? []).filter(isWording).map(({ name }) => name);
  const changed = (before: unknown, after: unknown) =>
    changedFields(content.toRow(address, before), content.toRow(address, after)).filter(
      (field) => !wording.includes(field),
    );
  const [own, wrong] = [changed(meeting.base, meeting.data), changed(meeting.wrongBase, meeting.wrongData)];
  const changesAny = (fields: (string | undefined)[]) => own.some((field) => fields.includes(field));
  if (meeting.collection !== scope.subjects) return changesAny(wrong);

  const { amountField, saleField } = catalog.causes[scope.cause] ?? {};
  const amounts = [amountField, saleField].filter((field) => field !== undefined);
  const wrongAmounts = amounts.filter((field) => wrong.includes(field));
  const isOfAmount = scope.remedy !== 'TAKE_BACK' || (meeting.wrongBase !== null && wrongAmounts.length > 0);
  if (amounts.length > 0 && isOfAmount) {
    // A sale takes the price's place for a time. Where the wrong price is chosen, what was paid tells them apart.
    const sale = scope.paidEach === null ? saleField : undefined;
    return changesAny([...(wrongAmounts.length > 0 ? wrongAmounts : amounts), sale, 'currencyId']);
  }
  if (wrong.length > 0) return changesAny([...wrong, ...amounts]);
  return scope.subjectId ? own.length > 0 : changesAny(amounts);
}

/** It reads edits and no records, so its cost follows the overlays that were open since the mistake. */
export async function reachOf(planner: Planner, scope: Scope): Promise<Reach> {
  const { tx, catalog, content } = planner;
  const { subjects = null, subjectId } = scope;
  const { sources, changes } = await originOf(planner, scope);
  const isSubject = Prisma.sql`collection = ${subjects} AND "rowId" = ${subjectId}`;
  const [subject] = await tx.sql<{ isChanged: boolean; isStored: boolean }[]>`
    SELECT EXISTS (SELECT FROM (${changes}) wrong WHERE ${isSubject}) AS "isChanged",
      EXISTS (SELECT FROM "ReleasedRow" WHERE ${isSubject}) AS "isStored"`;
  const holdsItsAmount = Boolean(subject?.isStored && catalog.causes[scope.cause]?.amountField);
  // Then the mistake is in a setting, or in what the subject is derived from, but not in another thing that is sold.
  const isElsewhere = !subject?.isChanged && !holdsItsAmount;
  const priced = Object.values(catalog.causes).flatMap((cause) =>
    cause?.amountField ? (content.model.find(cause.subjects ?? '')?.storedAs ?? []) : [],
  );
  const since = startOf({ ...scope, reach: { ...NO_REACH, sources } });

  const meetings = await tx.sql<Meeting[]>`
    SELECT s.sequence::int AS number, collection, "rowId", e.base, e.data,
      wrong.base AS "wrongBase", wrong.data AS "wrongData"
    FROM "ChangeSet" s JOIN "ChangeSetEdit" e ON e."changeSetId" = s.id
    LEFT JOIN (${changes}) wrong USING (collection, "rowId")
    WHERE s."wasOverlay" AND s.sequence <> ALL(${sources}::int[]) AND (s."closedAt" IS NULL OR s."closedAt" >= ${since})
      AND CASE WHEN collection = ${subjects} THEN ${subjectId ? isSubject : Prisma.sql`true`}
        ELSE ${isElsewhere}::boolean AND wrong.data IS NOT NULL AND collection <> ALL(${priced}::text[]) END`;
  const overriding = meetings
    .filter((meeting) => overrides(planner, scope, meeting))
    .map(({ number, collection, rowId }) => (collection === subjects ? `${number}/${rowId}` : String(number)));
  return {
    sources: scope.overlayId || subject?.isChanged || isElsewhere ? sources : [],
    overriding: [...new Set(overriding)],
    touching: [...new Set(meetings.map(({ number }) => number))],
  };
}
