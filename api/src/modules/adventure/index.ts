import type { Feature } from '../../hooks/feature';
import { AdventureProgressResolver } from './admin.resolver';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { currencyBelongsToAccounts } from './currency-check';
import { Encounter } from './encounter';
import { AdventureResolver } from './game.resolver';
import { chaptersInProgress, encountersInBattle } from './held-checks';
import { adventureData } from './player-data';
import { adventurePart } from './snapshot-part';
import { topLevelIsReachable } from './top-level-check';

export { answerBattle } from './answer-battle';
export { completeChapter } from './complete-chapter';
export { enrollChapter } from './enroll-chapter';
export { escapeBattle } from './escape-battle';
export { recover, rest } from './healing';
export { adventureIn } from './read-adventure';
export { startBattle } from './start-battle';
export { AdventureSettings, Chapter, Encounter };

export const adventure: Feature = {
  module: 'adventure',
  collections: [Chapter, Encounter, AdventureSettings],
  publishChecks: [currencyBelongsToAccounts, chaptersInProgress, encountersInBattle, topLevelIsReachable],
  adminResolvers: [AdventureProgressResolver],
  gameResolvers: [AdventureResolver],
  snapshotPart: adventurePart,
  playerData: adventureData,
};
