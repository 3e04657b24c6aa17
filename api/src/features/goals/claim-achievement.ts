import type { Content } from '../../content';
import type { Command } from '../../core/command';
import type { AchievementProgress, Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { Holder } from '../characters';
import { Achievement } from './achievement';
import { subjectOf } from './goal';
import { measureOf, payGoal, type Measure, type Seeker } from './progress';
import type { AchievementStatus, GoalClaim } from './types';

function statusOf(
  achievement: Achievement,
  stored: AchievementProgress | null | undefined,
  measure: Measure,
): AchievementStatus {
  const { id: achievementId, condition: goal, description, hidden } = achievement;
  const claimedAt = stored?.claimedAt ?? null;
  const condition = claimedAt
    ? { goal, progress: goal.target, reached: true }
    : measure(goal, stored?.subject === subjectOf(goal) ? Number(stored.count) : 0);
  const { reached } = condition;
  const shown = hidden && !reached ? { condition: null, description: null } : { condition, description };
  return { achievementId, reached, claimedAt, ...shown };
}

export async function listAchievements(reader: Tx, content: Content, character: Seeker): Promise<AchievementStatus[]> {
  const stored = await reader.achievementProgress.findMany({ where: { characterId: character.id } });
  const byId = new Map(stored.map((progress) => [progress.achievementId, progress]));
  const measure = await measureOf(reader, content, character, 'inBagOrWorn');
  return content.all(Achievement).map((achievement) => statusOf(achievement, byId.get(achievement.id), measure));
}

export async function claimAchievement(
  command: Command,
  characterId: string,
  achievementId: string,
): Promise<GoalClaim> {
  const { tx, release, now } = command;
  const holder = await Holder.player(command, characterId);
  const measure = await measureOf(tx, release, await holder.character(tx), 'inBagOrWorn');
  const achievement = release.get(Achievement, achievementId);
  const where = { characterId_achievementId: { characterId, achievementId } };
  const { reached, claimedAt } = statusOf(achievement, await tx.achievementProgress.findUnique({ where }), measure);
  if (claimedAt) throw new Refusal('CONFLICT', `${achievement.name} has been claimed already.`);
  if (!reached) throw new Refusal('NOT_ALLOWED', `${achievement.name} has not been reached.`);

  await tx.achievementProgress.upsert({
    where,
    create: { characterId, achievementId, subject: subjectOf(achievement.condition), count: 0, claimedAt: now },
    update: { claimedAt: now },
  });
  return payGoal(command, holder, achievement, 'ACHIEVEMENT');
}
