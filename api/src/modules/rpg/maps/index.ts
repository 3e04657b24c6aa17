import type { Feature } from '../../../hooks/feature';
import { DropTable } from './drop-table';
import { GameMap, Npc } from './game-map';
import { Monster } from './monster';
import { StarterKit, TutorialStep } from './newcomers';
import { placesAreOpen } from './publish-checks';

export type { DropEntry } from './drop-table';
export { DropTable, GameMap, Monster, StarterKit };

export const maps: Feature = {
  collections: [GameMap, Monster, DropTable, Npc, TutorialStep, StarterKit],
  publishChecks: [placesAreOpen],
};
