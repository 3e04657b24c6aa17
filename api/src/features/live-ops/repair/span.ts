import { Prisma } from '../../../core/database';
import type { Plan } from './plan';

/**
 * Selects the releases that had the mistake. Testers' releases are numbered among everyone's, so a range of numbers
 * would take in players who were never served it and miss testers who were. These count:
 * the tests of the change set that brought the mistake, everyone's releases from then on,
 * and the tests that rest on those, unless they change the row themselves.
 */
export function releasesOf({ subjects, subjectId, fromVersion, toVersion }: Plan): Prisma.Sql {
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
