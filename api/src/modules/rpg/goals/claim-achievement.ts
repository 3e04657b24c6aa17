import type { Content } from '../../../content';
import type { Command } from '../../../core/command';
import type { AchievementProgress, Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { LockedPlayer } from '../../../features/economy/player';
import { say } from '../messages';
import { Achievement } from './achievement';
import { subjectOf } from './goal';
import { measureOf, payGoal, type Measure, type Seeker } from './progress';
import type { AchievementStatus, GoalClaim } from './types';

/** `stored` has a row for each thing that the achievement has asked for. A claim under any of them holds. */
function statusOf(achievement: Achievement, stored: AchievementProgress[], measure: Measure): AchievementStatus {
  const { id: achievementId, condition: goal, description, hidden } = achievement;
  const own = stored.filter((row) => row.achievementId === achievementId);
  const claimedAt = own.find((row) => row.claimedAt)?.claimedAt ?? null;
  const condition = claimedAt
    ? { goal, progress: goal.target, reached: true }
    : measure(goal, Number(own.find(({ subject }) => subject === subjectOf(goal))?.count ?? 0));
  const { reached } = condition;
  const shown = hidden && !reached ? { condition: null, description: null } : { condition, description };
  return { achievementId, reached, claimedAt, ...shown };
}

export async function listAchievements(reader: Tx, content: Content, character: Seeker): Promise<AchievementStatus[]> {
  const stored = await reader.achievementProgress.findMany({ where: { characterId: character.id } });
  const measure = await measureOf(reader, content, character, 'inBagOrWorn');
  return content.all(Achievement).map((achievement) => statusOf(achievement, stored, measure));
}

export async function claimAchievement(
  command: Command,
  characterId: string,
  achievementId: string,
): Promise<GoalClaim> {
  const { tx, release, now } = command;
  const player = await LockedPlayer.own(command, characterId);
  const measure = await measureOf(tx, release, await player.character(), 'inBagOrWorn');
  const achievement = release.get(Achievement, achievementId);
  const stored = await tx.achievementProgress.findMany({ where: { characterId, achievementId } });
  const { reached, claimedAt } = statusOf(achievement, stored, measure);
  if (claimedAt) throw new Refusal('CONFLICT', say('achievementClaimed', { name: achievement.name }));
  if (!reached) throw new Refusal('NOT_ALLOWED', say('achievementNotReached', { name: achievement.name }));

  await tx.exec`
    INSERT INTO "AchievementProgress" ("characterId", "achievementId", subject, count, "claimedAt")
    VALUES (${characterId}, ${achievementId}, ${subjectOf(achievement.condition)}, 0, ${now})
    ON CONFLICT ("characterId", "achievementId", subject) DO UPDATE SET "claimedAt" = EXCLUDED."claimedAt"`;
  return payGoal(command, player, achievement, 'ACHIEVEMENT');
}
