import { sameForEveryone } from '../../../content';
import { SECOND } from '../../../core/clock';
import { ownersIn } from '../../../core/command';
import type { Feature } from '../../../hooks/feature';
import { ScoreBoardResolver } from './admin.resolver';
import { countDueScores } from './counts';
import { ScoreResolver } from './game.resolver';
import { payingPeriods } from './pay-periods';
import { scoreData } from './player-data';
import { boardsAreSound } from './publish-checks';
import { pruneOldPeriods } from './retention';
import { ScoreBoard } from './score-board';

export { postScore, standingOf, storePastScores, type PastPost } from './post-score';
export { acceptsScore, hasScoreBoards } from './score-board';
export { ScoreBoard };

export const scoreBoards: Feature = {
  label: ['Score boards', '积分榜'],
  collections: [ScoreBoard],
  publishChecks: [boardsAreSound, sameForEveryone(ScoreBoard)],
  adminResolvers: [ScoreBoardResolver],
  gameResolvers: [ScoreResolver],
  background: [
    payingPeriods,
    { name: 'score board ranks', every: SECOND, run: countDueScores },
    { name: 'old scores', run: pruneOldPeriods },
  ],
  playerData: scoreData,
  playerLinks: { playersOf: ownersIn('Score') },
};
