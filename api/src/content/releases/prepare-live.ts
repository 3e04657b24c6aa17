import { SYSTEM } from '../../core/actor';
import { runCommand, type Command } from '../../core/command';
import { StartupError, summarise } from '../../core/errors';
import type { Services } from '../../core/services';
import type { Content } from '../content';
import { SINGLETON_ID, type Row } from '../model/types';
import { withDefaults, type RowChange } from '../rows';
import { validateContent } from '../validation/validate-content';
import { writeRelease } from './write-release';

/** Rows by plural name. */
export type Seed = Record<string, Row[]>;

export function seedChanges(content: Content, seed: Seed): RowChange[] {
  return content.model.collections.flatMap((collection) =>
    (seed[collection.plural] ?? []).map((row) => {
      const address = { collection: collection.plural, rowId: row.id };
      return { ...address, before: content.row(address), data: withDefaults(collection, row) };
    }),
  );
}

/** A constraint that has tightened blocks only the next publish, but a client must never get a row of the wrong type. */
function requireServable(live: Content): void {
  const unservable = validateContent(live).filter(({ rule }) => rule === 'type' || rule === 'required');
  if (unservable.length === 0) return;
  const listed = summarise(
    unservable.map(({ message }) => message),
    ' ',
  );
  throw new StartupError(`The live release does not fit the declared collections, so nothing was changed. ${listed}`);
}

async function releaseIfNeeded(command: Command, seed: Seed): Promise<void> {
  const draft = await command.content.lockDraft(command);
  const { live } = draft;
  requireServable(live);

  const missingSingletons = live.model.collections
    .filter(({ singleton, plural }) => singleton && live.table(plural).size === 0)
    .map(({ plural }): [string, Row[]] => [plural, [{ id: SINGLETON_ID }]]);
  const changes = seedChanges(live, { ...Object.fromEntries(missingSingletons), ...(live.version === 0 ? seed : {}) });

  const record = await command.tx.release.findUnique({ where: { version: live.version } });
  if (changes.length === 0 && record?.hash === live.hash) return;
  const note = record ? 'The collections or modules changed' : 'First release';
  await writeRelease(command, draft, changes, { kind: 'SYSTEM', note });
}

/**
 * Loads the live release and keeps it current. A fresh install gets release 1, and so that one version always means
 * the same bytes to a client, a change of what is public gets a release of its own.
 */
export async function prepareLiveRelease(services: Services, seed: Seed): Promise<void> {
  const { content, events, housekeeping } = services;
  const refresh = () => content.refresh();
  events.on('contentPublished', refresh);
  events.onCatchUp(refresh);
  housekeeping.add('live release', refresh);

  await refresh();
  await runCommand(services, { action: 'prepareLiveRelease', actor: SYSTEM, audited: false }, (command) =>
    releaseIfNeeded(command, seed),
  );
  await refresh();
}
