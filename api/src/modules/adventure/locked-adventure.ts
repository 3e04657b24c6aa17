import type { Command } from '../../core/command';
import { notFound } from '../../core/errors';
import { Holder } from '../../features/players/characters';
import { say } from './messages';
import { readStoredAdventure, type Progress, type StoredAdventure, type StoredBattle } from './snapshot-part';
import type { Adventure } from './types';
import { toAdventure } from './views';

export interface LockedAdventure extends StoredAdventure {
  holder: Holder;
  progress: Progress;
  /** What the player sees before the command changes anything. */
  adventure: Adventure;
  save: (changes: Partial<Progress>) => Promise<Adventure>;
}

/** The adventure of the player who made the request. */
export async function lockAdventure(command: Command): Promise<LockedAdventure> {
  const { tx, release } = command;
  const holder = await Holder.player(command);
  const { accountId } = holder;
  const stored = await readStoredAdventure(tx, accountId);
  const adventure = toAdventure(release, stored);
  const { battle } = stored;
  const progress = stored.progress ?? {
    totalExperience: 0,
    health: adventure.health,
    enrolledChapterIds: [],
    completedChapterIds: [],
    defeatedEncounterIds: [],
  };

  async function save(changes: Partial<Progress>): Promise<Adventure> {
    const changed = { ...progress, ...changes };
    await tx.adventurer.upsert({ where: { accountId }, create: { ...changed, accountId }, update: changes });
    return toAdventure(release, { progress: changed, battle });
  }
  return { holder, progress, battle, adventure, save };
}

/** One of the player's own battles, under way or ended. */
export async function requireBattle(command: Command, locked: LockedAdventure, id: string): Promise<StoredBattle> {
  if (locked.battle?.id === id) return locked.battle;
  const ended = await command.tx.battle.findFirst({ where: { id, accountId: locked.holder.accountId } });
  if (!ended) throw notFound(say('battle'), id);
  return ended;
}
