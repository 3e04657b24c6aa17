import type { Command } from '../../core/command';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { lockAdventure } from './locked-adventure';
import type { Adventure } from './types';

export async function enrollChapter(command: Command, chapterId: string): Promise<Adventure> {
  const { release } = command;
  const { player, adventure, save } = await lockAdventure(command);
  const { price } = release.get(Chapter, chapterId);
  if (adventure.enrolledChapterIds.includes(chapterId)) return adventure;

  const { adventureCurrencyId } = release.settings(AdventureSettings);
  await player.spend(adventureCurrencyId, price, { cause: 'ENROLMENT', subjectId: chapterId });
  return save({ enrolledChapterIds: [...adventure.enrolledChapterIds, chapterId] });
}
