import type { Tx } from '../../core/database';
import { StartupError, summarise } from '../../core/errors';
import { mistakeAt } from '../model/mistake';
import type { ContentModel } from '../model/model';
import type { Shape } from '../model/types';
import { brokenPromises, noticesOf } from '../promises/compare';
import { isKept, Promises } from '../promises/promises';
import { renew } from '../promises/renew';
import { lostNames } from '../reshape/lineage';
import type { Release } from '../state/release';

const hasHadRows = async (reader: Tx, collection?: string) =>
  (await reader.releasedRow.count({ where: { collection }, take: 1 })) > 0;

/** As "pets.tricks.name". */
const publicPaths = ({ fields }: Shape, prefix: string): string[] =>
  fields
    .filter(({ serverOnly }) => !serverOnly)
    .flatMap(({ name, type }) => [
      `${prefix}.${name}`,
      ...(type.kind === 'object' ? publicPaths(type, `${prefix}.${name}`) : []),
    ]);

/** A database of 0.1.0 has the names of what was served, but not the types that it takes to go on answering. */
async function requireFieldsOfUpgrade(reader: Tx, { collections }: ContentModel): Promise<void> {
  const declared = new Set(collections.flatMap((collection) => publicPaths(collection, collection.plural)));
  const missing: string[] = [];
  for (const path of (await reader.contentState.findFirstOrThrow()).servedFields) {
    if (!declared.has(path) && (await hasHadRows(reader, path.split('.')[0]))) missing.push(path);
  }
  if (missing.length === 0) return;
  throw new StartupError(
    `Clients have been served ${summarise(missing)}, which CONTENT_DIR no longer declares for them. ` +
      'Start this version once with the files as they were, and change them afterwards.',
  );
}

/** A folder that was left out of a deploy must not empty the game's tables. */
function requireTables(live: Release, { record }: Promises): void {
  const gone = record.tables.filter(
    ({ isFile, state, storedAs }) =>
      isFile && !state && !live.model.findStored(storedAs)?.node.loc && live.stored(storedAs).size > 0,
  );
  if (gone.length === 0) return;
  throw new StartupError(
    `Clients have been served the rows of ${summarise(gone.map(({ name }) => name))}, which CONTENT_DIR no longer declares. ` +
      `If it has another name now, add @renamed(plurals: ["${gone[0]?.storedAs}"]). ` +
      'To remove it, delete its rows and publish first.',
  );
}

/**
 * What the live release promises under the files of this start, with a word on each thing that it newly keeps.
 * A file's table that has never had a published row has no shipped clients, and neither has a developer's own server.
 */
export async function promisesAtStart(reader: Tx, live: Release, now: Date, hasClients: boolean) {
  const { recorded, model } = live;
  if (recorded === Promises.NONE && hasClients) await requireFieldsOfUpgrade(reader, model);
  const tables: Promises['record']['tables'] = [];
  for (const table of hasClients ? recorded.record.tables : []) {
    if (!table.isFile || isKept(table) || (await hasHadRows(reader, table.storedAs))) tables.push(table);
  }
  const before = new Promises({ ...recorded.record, tables }).pruned();
  requireTables(live, before);

  const promises = renew(before, model, { now, retiresDeprecated: true });
  const [mistake] = [...lostNames(before.record.lineage, model), ...brokenPromises(before, promises, model)];
  if (mistake) throw mistakeAt(mistake.node, mistake.message);
  return { promises, notices: noticesOf(before, promises, model) };
}
