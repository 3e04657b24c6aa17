import { readJson } from '../../../../../common/long-numbers';
import { DAY, HOUR } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { CharacterSave, Tx } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import type { Json } from '../../../core/json';
import { say } from '../../../core/messages';
import { mapConnection, type PageArgs } from '../../../graphql/connection';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { GameSettings } from '../../shared/settings';

const ALWAYS_KEPT = 10;
/** Beyond those, the last save of each of so many hours and days in which there was one. */
const THINNING = [
  { span: HOUR, count: 12 },
  { span: DAY, count: 14 },
];

/** Counts hours and days of play rather than of the calendar, so that a long absence loses no history. */
function revisionsToDrop(newestFirst: Pick<CharacterSave, 'revision' | 'savedAt'>[]): number[] {
  const kept = new Set(newestFirst.slice(0, ALWAYS_KEPT));
  for (const { span, count } of THINNING) {
    const periodOf = (save?: { savedAt: Date }) => save && Math.floor(save.savedAt.getTime() / span);
    const lastOfEach = newestFirst.filter((save, index) => periodOf(save) !== periodOf(newestFirst[index - 1]));
    for (const save of lastOfEach.slice(0, count)) kept.add(save);
  }
  return newestFirst.filter((save) => !kept.has(save)).map(({ revision }) => revision);
}

export function currentSave(reader: Tx, characterId: string): Promise<CharacterSave | null> {
  return reader.characterSave.findFirst({ where: { characterId }, orderBy: { revision: 'desc' } });
}

export function parseSave(save: Pick<CharacterSave, 'data'> | null): Json {
  return save ? (readJson(save.data) as Json) : {};
}

export async function writeSave(
  { tx, now, release }: Command,
  save: Omit<CharacterSave, 'savedAt' | 'bytes'>,
): Promise<void> {
  const { characterId } = save;
  const { maxSaveKilobytes } = release.settings(GameSettings);
  const bytes = Buffer.byteLength(save.data);
  if (bytes > maxSaveKilobytes * 1024) {
    throw invalidField('data', say('saveTooLarge', { kilobytes: Math.ceil(bytes / 1024), maxSaveKilobytes }));
  }
  await tx.characterSave.createMany({ data: { ...save, bytes, savedAt: now } });

  const history = await tx.characterSave.findMany({
    where: { characterId },
    select: { revision: true, savedAt: true },
    orderBy: { revision: 'desc' },
  });
  const dropped = revisionsToDrop(history);
  if (dropped.length > 0) await tx.characterSave.deleteMany({ where: { characterId, revision: { in: dropped } } });
}

export async function listSaves(reader: Tx, characterId: string, page: PageArgs) {
  const saves = await pageInDatabase<Omit<CharacterSave, 'data'>, object>(page, {
    where: { characterId },
    order: { revision: 'int' },
    descending: true,
    find: (seek) => reader.characterSave.findMany({ ...seek, omit: { data: true } }),
    count: (capped) => reader.characterSave.count(capped),
  });
  return mapConnection(saves, (save) => ({ ...save, data: () => findSaveData(reader, characterId, save.revision) }));
}

export async function findSaveData(reader: Tx, characterId: string, revision: number): Promise<Json> {
  const save = await reader.characterSave.findFirst({ where: { characterId, revision } });
  return save && parseSave(save);
}
