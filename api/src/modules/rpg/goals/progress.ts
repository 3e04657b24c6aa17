import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { Character, Tx } from '../../../core/database';
import { readBag } from '../../../features/economy/bag';
import type { Holder } from '../../../features/players/characters';
import { payOrMail } from '../../../features/messages/mail';
import { totalReward } from '../../../features/economy/rewards';
import { sheetOf } from '../character-sheets';
import { Achievement } from './achievement';
import { subjectOf, type Goal } from './goal';
import { Quest } from './quest';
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

export type Counts = Record<string, number>;

/** Counts one kill or turn-in towards every achievement and accepted quest that asks for it. The account is locked. */
export async function countDeed(
  { tx, release }: Command,
  characterId: string,
  kind: 'KILLS' | 'QUESTS',
  monsterId?: string,
): Promise<void> {
  const subjects = new Set([subjectOf({ kind }), subjectOf({ kind, monsterId })]);
  const advanced = release
    .all(Achievement)
    .map(({ id, condition }) => ({ id, subject: subjectOf(condition) }))
    .filter(({ subject }) => subjects.has(subject));
  await tx.$executeRaw`
    INSERT INTO "AchievementProgress" AS p ("characterId", "achievementId", subject, count)
    SELECT ${characterId}, id, subject, 1 FROM jsonb_to_recordset(${JSON.stringify(advanced)}::jsonb) AS a(id text, subject text)
    ON CONFLICT ("characterId", "achievementId", subject) DO UPDATE SET count = p.count + 1
    WHERE p."claimedAt" IS NULL`;

  for (const { questId, counts: stored } of await tx.questProgress.findMany({
    where: { characterId, turnedInAt: null },
  })) {
    const wanted = (release.find(Quest, questId)?.objectives ?? [])
      .map(subjectOf)
      .filter((subject) => subjects.has(subject));
    if (wanted.length === 0) continue;
    const counts = stored as Counts;
    for (const subject of wanted) counts[subject] = (counts[subject] ?? 0) + 1;
    await tx.questProgress.update({ where: { characterId_questId: { characterId, questId } }, data: { counts } });
  }
}

export async function payGoal(
  command: Command,
  holder: Holder,
  goal: Quest | Achievement,
  cause: 'QUEST' | 'ACHIEVEMENT',
): Promise<GoalClaim> {
  const { id, name, experience } = goal;
  const reward = totalReward(goal.reward ?? {});
  const payout = { currencies: reward.currencies, items: reward.items, experience };
  return {
    reward,
    experience,
    mailed: await payOrMail(command, holder, payout, { cause, subjectId: id }, [name, name]),
  };
}
