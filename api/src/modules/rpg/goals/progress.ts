import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character, Tx } from '../../../core/database';
import { readBag } from '../../../features/economy/bag';
import type { LockedPlayer } from '../../../features/economy/player';
import { payOrMail } from '../../../features/messages/mail';
import { totalReward } from '../../../features/economy/rewards';
import { sheetOf } from '../character-sheets';
import type { Achievement } from './achievement';
import type { Goal } from './goal';
import type { Quest } from './quest';
import type { GoalClaim, GoalProgress } from './types';

export type Seeker = Pick<Character, 'id' | 'level' | 'experience' | 'revision'>;

/** `counted` is what has been stored for the goal. Only kills and quests use it. */
export type Measure = (goal: Goal, counted: number) => GoalProgress;

/** Reads level, combat power and items as they are now. A quest takes its items, so there only the bag counts. */
export async function measureOf(
  reader: Tx,
  content: Content,
  character: Seeker,
  held: 'inBag' | 'inBagOrWorn',
): Promise<Measure> {
  const { combatPower, equipment } = await sheetOf(reader, content, character);
  const worn = held === 'inBag' ? [] : equipment.map(({ itemId }) => ({ itemId, quantity: 1 }));
  const stacks = [...(await readBag(reader, character.id)), ...worn];
  return (goal, counted) => {
    const items = stacks.reduce((sum, { itemId, quantity }) => sum + (itemId === goal.itemId ? quantity : 0), 0);
    const value = { KILLS: counted, QUESTS: counted, LEVEL: character.level, COMBAT_POWER: combatPower, ITEMS: items }[
      goal.kind
    ];
    return { goal, progress: Math.min(value, goal.target), reached: value >= goal.target };
  };
}

export async function payGoal(
  command: Command,
  player: LockedPlayer,
  goal: Quest | Achievement,
  cause: 'QUEST' | 'ACHIEVEMENT',
): Promise<GoalClaim> {
  const { id, name, experience } = goal;
  const reward = totalReward(goal.reward ?? {});
  const payout = { currencies: reward.currencies, items: reward.items, experience };
  return {
    reward,
    experience,
    mailed: await payOrMail(command, player, payout, { cause, subjectId: id }, [name, name]),
  };
}
