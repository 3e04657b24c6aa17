import { Kind } from 'graphql';
import { Prisma, type Tx } from '../../core/database';
import { StartupError, summarise } from '../../core/errors';
import { readDirective } from '../../graphql/directives/read';
import type { ContentModel } from '../model/model';
import { formerNamesOf } from '../reshape/former-names';
import { coordinatesOf } from './superseded';
import { DECLARATIONS, type Declaration } from './table';

export interface StoredDeclarations {
  live: Declaration[];
  /** The same with what open change sets and the draft add or change. */
  planned: Declaration[];
}

/** Plain SQL, since a command that only writes types reads it without migrating the database. */
export const STORED_DECLARATIONS = `
  SELECT "rowId" AS name, data->>'sdl' AS sdl, stage FROM (
    SELECT collection, "rowId", data, 0 AS stage FROM "ReleasedRow" WHERE "toVersion" IS NULL
    UNION ALL SELECT collection, "rowId", data, 1 FROM "ChangeSetEdit"
      JOIN "ChangeSet" ON "ChangeSet".id = "changeSetId" AND "closedAt" IS NULL
    UNION ALL SELECT collection, "rowId", data, 2 FROM "DraftEdit"
  ) stored WHERE collection = '${DECLARATIONS}' AND data->>'sdl' IS NOT NULL ORDER BY stage`;

export function toStoredDeclarations(found: unknown): StoredDeclarations {
  const rows = found as (Declaration & { stage: number })[];
  const latest = (some: typeof rows) => [...new Map(some.map(({ name, sdl }) => [name, { name, sdl }])).values()];
  return { live: latest(rows.filter(({ stage }) => stage === 0)), planned: latest(rows) };
}

/** For a start, which must know their names before it has a model. */
export const readStoredDeclarations = async (reader: Tx): Promise<StoredDeclarations> =>
  toStoredDeclarations(await reader.sql`${Prisma.raw(STORED_DECLARATIONS)}`);

/**
 * A file that takes a type over from the console must have its table and all of its fields: it may have been written
 * out before the last change, or share the name by chance. `knownTypes` are those that the files had at the last start.
 */
export function requireFilesToCover({ base, superseded }: ContentModel, knownTypes: string[]): void {
  const declared = new Set(base.sources.studio.flatMap((node) => coordinatesOf(node, true)));
  const isRenamed = (name: string) => base.collections.some(({ node }) => formerNamesOf(node).includes(name));
  for (const { declaration, file, coordinate, node } of superseded) {
    if (coordinate.includes('.') || knownTypes.includes(coordinate) || isRenamed(coordinate)) continue;
    const table = node.kind === Kind.OBJECT_TYPE_DEFINITION ? node : {};
    const storedAs = formerNamesOf(table, 'plurals')[0] ?? readDirective(table, 'collection')?.plural;
    const missing = [
      ...(storedAs && !base.findStored(storedAs) ? [`the plural "${storedAs}"`] : []),
      ...coordinatesOf(node).filter((member) => !declared.has(member)),
    ];
    if (missing.length === 0) continue;
    throw new StartupError(
      `${file} declares ${coordinate}, which the console's declaration "${declaration}" has too, but lacks ` +
        `${summarise(missing)}. Write the file again with "castellan content declarations", or rename its type.`,
    );
  }
}
