import { SNAPSHOT_USE, snapshotOf, tableUse, usableSince } from '../../../content';
import { ifUnavailable } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { ReadyResponse, type Route } from '../../../routing';
import { mixedSnapshot } from './mixed-snapshot';

function parseSince(since: unknown): number | null {
  if (since === undefined || since === '') return null;
  // Godot reads every JSON number as a float, and prints version 12 as 12.0.
  if (typeof since === 'string' && /^-?\d+(\.0+)?$/.test(since)) return Number(since);
  throw invalidField('since', say('mustBeHeldVersion'));
}

export const snapshotRoute: Route = {
  method: 'GET',
  path: '/content/snapshot',
  access: 'published',
  async answer({ services, release }, { query }) {
    const since = usableSince(release, parseSince((query as { since?: unknown }).since));
    services.content.uses.note(SNAPSHOT_USE);
    const snapshot = (from: number | null) =>
      from === null && release.overlays.length > 0
        ? mixedSnapshot(release)
        : services.published.through<never>(release, `snapshot ${from}`, async () =>
            ReadyResponse.of(JSON.stringify(await snapshotOf(services, release, from))),
          );
    // Only a delta needs the database.
    return snapshot(since).catch(ifUnavailable(() => snapshot(null)));
  },
};

/** A table's public rows, as a JSON array. */
export async function publishedTable({ services, release }: Context, plural: string): Promise<ReadyResponse> {
  const table = release.publicTables.get(plural);
  if (!table) throw notFound('table', plural);
  services.content.uses.note(tableUse(plural));
  await table.prepare();
  return services.published.through<never>({ key: table.hash }, `table ${plural}`, () =>
    ReadyResponse.of(JSON.stringify(table.rows)),
  );
}

export const tableRoute: Route = {
  method: 'GET',
  path: '/content/tables/:plural',
  access: 'published',
  answer: (context, { params }) => publishedTable(context, (params as { plural: string }).plural),
};
