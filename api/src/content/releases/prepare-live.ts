import { SYSTEM } from '../../core/actor';
import { runCommand, type Command } from '../../core/command';
import { StartupError, summarise } from '../../core/errors';
import type { Warner } from '../../core/log';
import type { Services } from '../../core/services';
import { requireFilesToCover } from '../declarations/stored';
import type { Draft } from '../draft/draft';
import type { Content } from '../state/content';
import { SINGLETON_ID, type Row } from '../model/types';
import { referencesIn, withDefaults, type RowChange } from '../rows';
import { validateContent } from '../validation/validate-content';
import { isUnservable, type ContentProblem } from '../validation/validate-rows';
import { promisesAtStart } from './served-fields';
import { SYSTEM_NOTES } from './system-notes';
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

/** Each singleton's row, and the default rows that those refer to, such as a currency of a module that is on. */
function missingRows(live: Content): Seed {
  const { collections } = live.model;
  const wanted = collections
    .filter(({ singleton }) => singleton)
    .flatMap((settings) => referencesIn(settings, live.rows(settings.plural)[0] ?? withDefaults(settings, {})));
  const missing = collections.map(({ name, singleton, plural, classes }): [string, Row[]] => {
    if (singleton) return [plural, live.table(plural).size === 0 ? [{ id: SINGLETON_ID }] : []];
    const isMissing = (row: Row) =>
      !live.table(plural).has(row.id) && wanted.some(({ typeName, id }) => typeName === name && id === row.id);
    return [plural, classes.flatMap(({ defaultRows = [] }) => defaultRows).filter(isMissing)];
  });
  return Object.fromEntries(missing);
}

/** A row of the wrong type cannot be served, so it stops the start. A limit that has tightened only blocks a publish. */
function reportMisfits(content: Content, name: string, log: Warner): void {
  const problems = validateContent(content);
  const listed = (some: ContentProblem[]) =>
    summarise(
      some.map(({ message, rowId }) => (rowId ? `${message.en} (id ${rowId})` : message.en)),
      ' ',
    );
  const unservable = problems.filter(isUnservable);
  if (unservable.length > 0) {
    throw new StartupError(
      `${name} does not fit the declared collections, so nothing was changed. ${listed(unservable)}`,
    );
  }
  if (problems.length > 0)
    log.warn(`${name} has rows that must be corrected before the next publish. ${listed(problems)}`);
}

/** Holds what is stored against the declarations of a start, and only reads. Gives what its release would have. */
export async function examineStart(
  { tx, content, now }: Pick<Command, 'tx' | 'content' | 'now'>,
  draft: Draft,
  log: Warner,
) {
  const { live } = draft;
  const { studioTypes } = await tx.contentState.findFirstOrThrow();
  for (const { model } of [live, draft.content]) requireFilesToCover(model, studioTypes);
  const { promises, notices } = await promisesAtStart(tx, live, now, content.hasClients);
  const changes = seedChanges(live, missingRows(live));
  const completed = (some: Content) => some.with(changes.filter((change) => !some.row(change)));
  reportMisfits(completed(live), 'The live release', log);
  if (draft.edits.size > 0) reportMisfits(completed(draft.content), 'The draft', log);
  for (const { en } of notices) log.warn(en);
  return { changes, promises };
}

async function releaseIfNeeded(command: Command, log: Warner): Promise<void> {
  const draft = await command.content.lockDraft(command);
  const { live } = draft;
  const { changes, promises } = await examineStart(command, draft, log);
  const record = await command.tx.release.findUnique({ where: { version: live.version } });
  const isRestored = live.version <= (await command.tx.contentState.findFirstOrThrow()).versionFloor;
  const isAsBefore = promises.fingerprint === live.recorded.fingerprint && record?.hash === live.hash;
  if (changes.length === 0 && isAsBefore && !isRestored) return;
  const reason = isRestored ? SYSTEM_NOTES.restored : SYSTEM_NOTES.changed;
  const note = (record ? reason : SYSTEM_NOTES.first).en;
  await writeRelease(command, draft, changes, { kind: 'SYSTEM', note }, promises);
}

/**
 * Loads the live release and keeps it current. A fresh install gets release 1, and so that one version always means
 * the same bytes to a client, a restore or a change of what is public gets a release of its own.
 */
export async function prepareLiveRelease(services: Services): Promise<void> {
  const { content, events } = services;
  const refresh = () => content.refresh();
  events.on('contentPublished', refresh);
  events.on('overlaysChanged', refresh);
  events.on('declarationsChanged', () => content.followDeclarations());
  events.onCatchUp(refresh);

  await refresh();
  await runCommand(services, { action: 'prepareLiveRelease', actor: SYSTEM, audited: false }, (command) =>
    releaseIfNeeded(command, services.log),
  );
  await refresh();
}
