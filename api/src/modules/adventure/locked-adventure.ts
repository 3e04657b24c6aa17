import type { Command, Plan } from '../../core/command';
import { updates, upserts } from '../../core/database';
import { notFound } from '../../core/errors';
import { LockedPlayer } from '../../features/economy/player';
import { withWallets } from '../../features/economy/wallet';
import { say } from './messages';
import { adventureOf, type Progress, type StoredAdventure, type StoredBattle } from './snapshot-part';
import type { Adventure } from './types';
import { toAdventure } from './views';

export interface LockedAdventure extends StoredAdventure {
  player: LockedPlayer;
  progress: Progress;
  /** What the player sees before the command changes anything. */
  adventure: Adventure;
  save: (changes: Partial<Progress>) => Adventure;
  /** Changes the battle under way. */
  saveBattle: (battle: StoredBattle) => StoredBattle;
}

export const planAdventure = (accountId: string): Plan => withWallets(accountId, null, adventureOf(accountId));

const newProgress = upserts(
  'Adventurer',
  ['accountId'],
  ['totalExperience', 'health', 'enrolledChapterIds', 'completedChapterIds', 'defeatedEncounterIds'],
);

const newTurn = updates('Battle', [
  'status',
  'turn',
  'hearts',
  'health',
  'reward',
  'prompt',
  'options',
  'lastChoice',
  'lastCorrect',
  'endedAt',
]);

/** The adventure of the player who made the request. */
export async function lockAdventure(command: Command): Promise<LockedAdventure> {
  const { read, write, now, release } = command;
  const player = await LockedPlayer.own(command);
  const { accountId } = player;
  const stored = await read(adventureOf(accountId));
  const adventure = toAdventure(release, stored);
  const { battle } = stored;
  const progress = stored.progress ?? {
    totalExperience: 0,
    health: adventure.health,
    enrolledChapterIds: [],
    completedChapterIds: [],
    defeatedEncounterIds: [],
  };

  function save(changes: Partial<Progress>): Adventure {
    stored.progress = { ...(stored.progress ?? progress), ...changes };
    write(newProgress({ ...stored.progress, accountId }));
    return toAdventure(release, stored);
  }

  function saveBattle(changed: StoredBattle): StoredBattle {
    const hasEnded = changed.status !== 'ACTIVE';
    stored.battle = hasEnded ? null : changed;
    write(newTurn({ ...changed, endedAt: hasEnded ? now : null }));
    return changed;
  }
  return { player, progress, battle, adventure, save, saveBattle };
}

/** One of the player's own battles, under way or ended. */
export async function requireBattle(command: Command, locked: LockedAdventure, id: string): Promise<StoredBattle> {
  if (locked.battle?.id === id) return locked.battle;
  const ended = await command.tx.battle.findFirst({ where: { id, accountId: locked.player.accountId } });
  if (!ended) throw notFound(say('battle'), id);
  return ended;
}
