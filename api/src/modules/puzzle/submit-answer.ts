import { SECOND } from '../../core/clock';
import type { Command } from '../../core/command';
import type { LevelRecord } from '../../core/database';
import { LockedPlayer } from '../../features/economy/player';
import { postScore } from '../../features/engagement/score-boards';
import type { AnswerResult } from './game-types';
import { normaliseAnswer } from './level';
import { pointsForLevel } from './level-points';
import { requireOpenLevel } from './open-level';
import { PuzzleSettings } from './puzzle-settings';

/**
 * A replay without a `requestId` cannot be told from a resent answer, so it earns nothing. The cool-down starts with
 * the first clear, so that resending that one under a new id does not count as a replay either.
 */
function earnsReward({ now, requestId }: Command, settings: PuzzleSettings, record: LevelRecord): boolean {
  if (!record.lastRewardedAt) return true;
  if (!settings.payReplays || requestId === null) return false;
  // A command that waited for the account's lock may have read the clock before the one that held it.
  const elapsed = Math.max(0, now.getTime() - record.lastRewardedAt.getTime());
  return elapsed >= settings.replayCooldownSeconds * SECOND;
}

export async function submitAnswer(command: Command, levelId: string, answer: string): Promise<AnswerResult> {
  const { now, release } = command;
  const player = await LockedPlayer.own(command);
  const { level, record, save } = await requireOpenLevel(command, player.accountId, levelId);
  const settings = release.settings(PuzzleSettings);
  const { livesCurrencyId: currencyId } = settings;

  const correct = normaliseAnswer(answer) === normaliseAnswer(level.answer);
  const rewarded = correct && earnsReward(command, settings, record);
  const reward = rewarded ? settings.clearReward : 0;
  if (rewarded) {
    const why = { cause: 'LEVEL_CLEAR', subjectId: levelId } as const;
    await player.reward({ currencies: [{ currencyId, amount: reward }] }, why);
  }
  if (correct && !record.firstClearedAt) {
    await Promise.all(pointsForLevel(release).map(({ board, score }) => postScore(player, board.id, score)));
  }

  save({
    attempts: record.attempts + 1,
    firstAttemptAt: record.firstAttemptAt ?? now,
    lastAttemptAt: now,
    ...(correct
      ? { completed: true, clears: record.clears + 1, firstClearedAt: record.firstClearedAt ?? now }
      : { wrongAnswers: record.wrongAnswers + 1 }),
    ...(rewarded && { lastRewardedAt: now }),
  });
  return { correct, reward, lives: await player.balance(currencyId) };
}
