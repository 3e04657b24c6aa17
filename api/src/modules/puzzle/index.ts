import type { Feature } from '../../hooks/feature';
import type { Module } from '../module';
import { PuzzleProgressResolver } from './admin.resolver';
import { puzzleDemo } from './demo';
import { LevelFunnelResolver } from './funnel.resolver';
import { PuzzleResolver } from './game.resolver';
import { levelsInProgress, levelsOfCampaigns } from './held-check';
import { Level } from './level';
import { levelPoints } from './level-points';
import { livesBelongToAccounts } from './lives-check';
import { levelsCleared } from './metrics';
import { PuzzleSettings } from './puzzle-settings';
import { levelListRoute } from './route';
import sampleRows from './sample.json';
import { puzzlePart } from './snapshot-part';
import { puzzleTraits } from './traits';

declare module '../../hooks/causes' {
  interface ModuleCauses {
    HINT: true;
    LEVEL_CLEAR: true;
  }
}

const rules: Feature = {
  collections: [Level, PuzzleSettings],
  publishChecks: [livesBelongToAccounts, levelsInProgress, levelsOfCampaigns],
  adminResolvers: [PuzzleProgressResolver, LevelFunnelResolver],
  gameResolvers: [PuzzleResolver],
  routes: [levelListRoute],
  traits: puzzleTraits,
  playerData: {
    snapshot: puzzlePart,
    export: async (reader, accountId) => ({
      levelRecords: await reader.levelRecord.findMany({
        where: { accountId },
        omit: { accountId: true },
        orderBy: { levelId: 'asc' },
      }),
    }),
    totals: {
      level: {
        table: 'RollUpLevel',
        keys: { levelId: 'text' },
        sums: ['started', 'cleared', 'hinted', 'hints', 'attempts', 'wrongAnswers'],
      },
    },
  },
};

export const puzzle: Module = {
  name: 'puzzle',
  label: ['Puzzle', '解谜'],
  features: [rules, levelPoints],
  causes: {
    HINT: { label: ['Hint', '提示'], subjects: 'levels', amount: 'price' },
    LEVEL_CLEAR: { label: ['Cleared a level', '通关'], subjects: 'levels', amount: 'reward' },
  },
  metrics: { LEVELS_CLEARED: levelsCleared },
  sample: { rows: () => sampleRows, playedFrom: 'levels' },
  demo: puzzleDemo,
};
