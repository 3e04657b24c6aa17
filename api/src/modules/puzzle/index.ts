import type { Feature } from '../../hooks/feature';
import { PuzzleProgressResolver } from './admin.resolver';
import { PuzzleResolver } from './game.resolver';
import { levelsInProgress } from './held-check';
import { Level } from './level';
import { livesBelongToAccounts } from './lives-check';
import { PuzzleSettings } from './puzzle-settings';
import { puzzlePart } from './snapshot-part';

export { Level, PuzzleSettings };

export const puzzle: Feature = {
  module: 'puzzle',
  collections: [Level, PuzzleSettings],
  publishChecks: [livesBelongToAccounts, levelsInProgress],
  adminResolvers: [PuzzleProgressResolver],
  gameResolvers: [PuzzleResolver],
  snapshotPart: puzzlePart,
  playerData: {
    export: async (reader, accountId) => ({
      levelRecords: await reader.levelRecord.findMany({
        where: { accountId },
        omit: { accountId: true },
        orderBy: { levelId: 'asc' },
      }),
    }),
  },
};
