import type { Command } from '../../core/command';
import { invalidField, Refusal } from '../../core/errors';
import { Chapter } from './chapter';
import { isCorrect } from './grading';
import { lockAdventure } from './locked-adventure';
import { say } from './messages';
import type { ChapterResult } from './types';

/** Says whether all answers were right and never which, since that would give the right options away. */
export async function completeChapter(command: Command, chapterId: string, answers: number[]): Promise<ChapterResult> {
  const { progress, adventure, save } = await lockAdventure(command);
  const { title, questions, rewardExperience } = command.release.get(Chapter, chapterId);
  if (!progress.enrolledChapterIds.includes(chapterId)) throw new Refusal('NOT_ALLOWED', say('enrolFirst', { title }));
  if (answers.length !== questions.length) {
    throw invalidField('answers', say('answerCount', { count: questions.length }));
  }

  // All are graded, so that whether a bad index is reported does not depend on the answers before it.
  const grades = questions.map((question, index) => isCorrect(question, answers[index], `answers.${index}`));
  const passed = grades.every(Boolean);
  if (!passed || progress.completedChapterIds.includes(chapterId)) return { passed, adventure };

  const totalExperience = Math.min(progress.totalExperience + rewardExperience, Number.MAX_SAFE_INTEGER);
  const completedChapterIds = [...progress.completedChapterIds, chapterId];
  return { passed, adventure: save({ totalExperience, completedChapterIds }) };
}
