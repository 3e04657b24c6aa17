import type { Feature } from '../../../hooks/feature';
import { SheetResolver } from './admin.resolver';
import { OwnSheetResolver } from './game.resolver';
import { sheetChecks } from './publish-checks';
import { consume } from './spend-items';
import { giveStarterKit } from './starter-kit';

export { enterMap } from './enter-map';
export { PaidArgs } from './game-types';
export { refuseShortfalls, shortfallsOf } from './requirements';
export { formulaOf, statsOf, type Build } from './stats';
export { sheetOf } from './stored-sheet';
export type { Sheet } from './types';

/** What a character wears and knows, and the actions that change it. */
export const characterSheets: Feature = {
  adminResolvers: [SheetResolver],
  gameResolvers: [OwnSheetResolver],
  publishChecks: sheetChecks,
  on: { characterCreated: giveStarterKit, itemUsed: consume },
  playerData: {
    export: async (reader, accountId) => ({
      characterSheets: await reader.characterSheet.findMany({ where: { character: { accountId } } }),
    }),
  },
};
