import {
  invalidContent,
  seedChanges,
  validateContent,
  SYSTEM_NOTES,
  writeRelease,
  type Row,
  type Seed,
} from '../../content';
import { runSystemCommand, type Command } from '../../core/command';
import type { Tx } from '../../core/database';
import { say } from '../../core/messages';
import type { Services } from '../../core/services';
import { createAnnouncement } from '../../features/messages/announcements';
import type { Module } from '../../modules/module';
import economy from './economy.json';
import { WELCOME } from './welcome';

/** Nobody has published or edited anything, so the sample cannot overwrite a studio's work. */
export async function isUntouched(reader: Tx): Promise<boolean> {
  const published = await reader.release.count({ where: { kind: { not: 'SYSTEM' } }, take: 1 });
  return published === 0 && (await reader.draftEdit.count({ take: 1 })) === 0;
}

/** Like `isUntouched`, but the sample game may have been published. */
export async function holdsOnlySample(reader: Tx): Promise<boolean> {
  const published = await reader.release.findMany({ where: { kind: { not: 'SYSTEM' } }, take: 2 });
  const isOwn = published.length > 1 || published.some(({ note }) => note !== SYSTEM_NOTES.sample.en);
  return !isOwn && (await reader.draftEdit.count({ take: 1 })) === 0;
}

/** A module may add its own fields to an earlier one's rows. */
function merged(seeds: Seed[]): Seed {
  const tables: Record<string, Map<string, Row>> = {};
  for (const [plural, rows] of seeds.flatMap((seed) => Object.entries(seed))) {
    const table = (tables[plural] ??= new Map());
    for (const row of rows) table.set(row.id, { ...table.get(row.id), ...row });
  }
  return Object.fromEntries(Object.entries(tables).map(([plural, table]) => [plural, [...table.values()]]));
}

/** Publishes the sample game on an untouched installation, and says whether it did. */
export async function publishSampleGame(command: Command, modules: Module[]): Promise<boolean> {
  const draft = await command.content.lockDraft(command);
  if (!(await isUntouched(command.tx))) return false;

  const seeds = [economy as unknown as Seed, ...modules.map(({ sample }) => sample?.rows() ?? {})];
  // A studio's table may have taken the name of a built-in one.
  const isBuiltIn = ([plural]: [string, unknown]) => Boolean(draft.live.model.find(plural)?.classes.length);
  const changes = seedChanges(draft.live, Object.fromEntries(Object.entries(merged(seeds)).filter(isBuiltIn)));
  const problems = validateContent(draft.live.with(changes));
  if (problems.length > 0) throw invalidContent(say('sampleDoesNotFit'), problems);

  await createAnnouncement(command, WELCOME);
  await writeRelease(command, draft, changes, { kind: 'PUBLISH', note: SYSTEM_NOTES.sample.en });
  return true;
}

export async function installSampleGame(services: Services): Promise<boolean> {
  if (!(await isUntouched(services.db.client))) return false;
  return runSystemCommand(services, 'installSampleGame', async (command) => {
    const isPublished = await publishSampleGame(command, services.modules);
    command.describe({ wasDoneAlready: !isPublished });
    return isPublished;
  });
}
