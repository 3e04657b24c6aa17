import { Prisma } from '../../../core/database';
import type { Plan } from './plan';

/**
 * Selects the releases that had the mistake. Stored releases of the kind TEST are numbered among everyone's, so a
 * range of numbers would take in players who were never served it and miss testers who were. These count:
 * the tests of the change set that brought the mistake, everyone's releases from then on,
 * and the tests that rest on those, unless they change the row themselves.
 */
function releasesOf({ subjects, subjectId, overlayId, fromVersion, toVersion }: Plan): Prisma.Sql {
  if (overlayId)
    return Prisma.sql`SELECT version, "publishedAt" FROM "Release" WHERE kind = 'TEST' AND "changeSetId" = ${overlayId}`;
  return Prisma.sql`
    SELECT r.version, r."publishedAt" FROM "Release" r JOIN "Release" first ON first.version = ${fromVersion}
    WHERE r.version < ALL (SELECT min(version) FROM "Release" WHERE kind <> 'TEST' AND version > ${toVersion} HAVING count(*) > 0)
      AND CASE WHEN r."changeSetId" = first."changeSetId" THEN first.kind <> 'TEST' OR r.version >= first.version
      ELSE r.version >= (
          SELECT min(version) FROM "Release"
          WHERE kind <> 'TEST' AND (version = first.version OR "changeSetId" = first."changeSetId"))
        AND NOT (r.kind = 'TEST' AND EXISTS (
          SELECT FROM "ChangeSetEdit" e WHERE e."changeSetId" = r."changeSetId"
            AND e.collection = ${subjects ?? null} AND e."rowId" = ${subjectId}))
      END`;
}

/** No record of the mistake is older. The margin is for clocks that differ. */
export const startOf = (plan: Plan): Prisma.Sql => Prisma.sql`(least(
  (SELECT min("publishedAt") FROM (${releasesOf(plan)}) span),
  (SELECT min("createdAt") FROM "ChangeSet" WHERE sequence = ANY(${plan.reach.sources}::int[]))) - interval '1 day')`;

/** Of the overlays that set the mistaken value, the uppermost decides. */
export function wasServedMistake(plan: Plan, subjectColumn: 'mallPriceId' | 'chestId' | 'subjectId'): Prisma.Sql {
  const { sources, overriding } = plan.reach;
  const ofRelease = Prisma.sql`"releaseVersion" = ANY(ARRAY(SELECT version FROM (${releasesOf(plan)}) span))`;
  const offered =
    sources.length === 0
      ? ofRelease
      : Prisma.sql`(${ofRelease} OR (overlays && ${sources}::int[]
          ${plan.toVersion === null ? Prisma.empty : Prisma.sql`AND "releaseVersion" <= ${plan.toVersion}`}))`;
  if (overriding.length === 0) return offered;
  return Prisma.sql`${offered} AND (overlays = '{}' OR coalesce((
    SELECT number = ANY(${sources}::int[]) FROM unnest(overlays) WITH ORDINALITY laid(number, place)
    WHERE number = ANY(${sources}::int[]) OR number::text = ANY(${overriding}::text[])
      OR number || '/' || ${Prisma.raw(`"${subjectColumn}"`)} = ANY(${overriding}::text[])
    ORDER BY place DESC LIMIT 1), true))`;
}
