import type { Command } from '../../core/command';
import { spend } from '../../features/economy/wallet';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { lockAdventure } from './locked-adventure';
import type { Adventure } from './types';

export async function enrollChapter(command: Command, chapterId: string): Promise<Adventure> {
  const { release } = command;
  const { holder, adventure, save } = await lockAdventure(command);
  const { price } = release.get(Chapter, chapterId);
  if (adventure.enrolledChapterIds.includes(chapterId)) return adventure;

  const { adventureCurrencyId } = release.settings(AdventureSettings);
  await spend(command, holder, adventureCurrencyId, price, { cause: 'ENROLMENT', subjectId: chapterId });
  return save({ enrolledChapterIds: [...adventure.enrolledChapterIds, chapterId] });
}
