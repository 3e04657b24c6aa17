import type { Feature } from '../../hooks/feature';
import type { Module } from '../module';
import { AdventureProgressResolver } from './admin.resolver';
import { AdventureSettings } from './adventure-settings';
import { Chapter } from './chapter';
import { currencyBelongsToAccounts } from './currency-check';
import { adventureDemo } from './demo';
import { Encounter } from './encounter';
import { AdventureResolver } from './game.resolver';
import { chaptersInProgress, encountersInBattle } from './held-checks';
import { adventureData } from './player-data';
import { adventureRoute } from './route';
import sampleRows from './sample.json';
import { adventurePart } from './snapshot-part';
import { topLevelIsReachable } from './top-level-check';

declare module '../../hooks/causes' {
  interface ModuleCauses {
    BATTLE: true;
    RECOVERY: true;
    ENROLMENT: true;
  }
}

const rules: Feature = {
  collections: [Chapter, Encounter, AdventureSettings],
  publishChecks: [currencyBelongsToAccounts, chaptersInProgress, encountersInBattle, topLevelIsReachable],
  adminResolvers: [AdventureProgressResolver],
  gameResolvers: [AdventureResolver],
  routes: [adventureRoute],
  playerData: { ...adventureData, snapshot: adventurePart },
};

export const adventure: Module = {
  name: 'adventure',
  label: ['Adventure', '冒险'],
  features: [rules],
  causes: {
    BATTLE: {
      label: ['Won a battle', '战斗胜利'],
      subjects: 'encounters',
      amount: 'reward',
      amountField: 'rewardCoins',
    },
    RECOVERY: { label: ['Recovered health', '恢复生命'], amount: 'price' },
    ENROLMENT: { label: ['Enrolment', '章节报名'], subjects: 'chapters', amount: 'price', amountField: 'price' },
  },
  sample: { rows: () => sampleRows, playedFrom: 'encounters' },
  demo: adventureDemo,
};
