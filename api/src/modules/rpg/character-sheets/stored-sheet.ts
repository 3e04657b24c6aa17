import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character, Tx } from '../../../core/database';
import { LockedPlayer } from '../../../features/economy/player';
import { levelRow } from '../rules';
import { statsOf } from './stats';
import type { CharacterSheet, Sheet } from './types';

export function blankSheet(characterId: string): Sheet {
  return { characterId, equipment: [], skills: [], tiers: [], outfitId: null, ownedOutfitIds: [] };
}

export async function readSheet(reader: Tx, characterId: string): Promise<Sheet> {
  const [stored] = await reader.sql<Sheet[]>`SELECT * FROM "CharacterSheet" WHERE "characterId" = ${characterId}`;
  return stored ?? blankSheet(characterId);
}

export async function writeSheet(tx: Tx, sheet: Sheet): Promise<void> {
  await tx.exec`
    INSERT INTO "CharacterSheet" SELECT * FROM jsonb_populate_record(NULL::"CharacterSheet", ${JSON.stringify(sheet)}::jsonb)
    ON CONFLICT ("characterId") DO UPDATE SET (equipment, skills, tiers, "outfitId", "ownedOutfitIds") =
      (EXCLUDED.equipment, EXCLUDED.skills, EXCLUDED.tiers, EXCLUDED."outfitId", EXCLUDED."ownedOutfitIds")`;
}

type Progress = Pick<Character, 'level' | 'experience' | 'revision'>;

export function viewOf(content: Content, { level, experience, revision }: Progress, sheet: Sheet): CharacterSheet {
  const { characterId, equipment, skills, tiers, outfitId, ownedOutfitIds } = sheet;
  return {
    ...{ characterId, equipment, skills, tiers, outfitId, ownedOutfitIds, level, revision },
    experience: Number(experience),
    experienceToNext: levelRow(content, level)?.experienceToNext ?? null,
    ...statsOf(content, { level, equipment, tiers }),
  };
}

export async function sheetOf(
  reader: Tx,
  content: Content,
  character: Progress & { id: string },
): Promise<CharacterSheet> {
  return viewOf(content, character, await readSheet(reader, character.id));
}

/** The list with `entry` in place of the one that has this id, or without that one. */
export function replacing<Entry>(entries: Entry[], key: keyof Entry, id: string, entry?: Entry | null): Entry[] {
  const others = entries.filter((other) => other[key] !== id);
  return entry ? [...others, entry].sort((a, b) => (a[key] < b[key] ? -1 : 1)) : others;
}

/** The caller's own character, with its account locked. */
export interface Hero {
  player: LockedPlayer;
  character: Character;
  sheet: Sheet;
}

export async function lockHero(command: Command, characterId: string): Promise<Hero> {
  const player = await LockedPlayer.own(command, characterId);
  const character = await player.character();
  return { player, character, sheet: await readSheet(command.tx, character.id) };
}

/** The character's revision stays as it is, so that none of this costs a player their save. */
export async function changeSheet(
  command: Command,
  { character, sheet }: Hero,
  changes: Partial<Sheet>,
): Promise<CharacterSheet> {
  const changed = Object.assign(sheet, changes);
  await writeSheet(command.tx, changed);
  return viewOf(command.release, character, changed);
}
