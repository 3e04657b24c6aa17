import type { Feature } from '../../../hooks/feature';
import { Achievement } from './achievement';
import { GoalResolver } from './game.resolver';
import { goalChecks } from './publish-checks';
import { Quest } from './quest';

export { countDeed, questsUnderWay } from './count-deed';

export const goals: Feature = {
  collections: [Quest, Achievement],
  gameResolvers: [GoalResolver],
  publishChecks: goalChecks,
  playerData: {
    async export(reader, accountId) {
      const where = { character: { accountId } };
      return {
        quests: await reader.questProgress.findMany({ where }),
        // The subject would give a hidden achievement's condition away.
        achievements: await reader.achievementProgress.findMany({ where, omit: { subject: true } }),
      };
    },
  },
};
