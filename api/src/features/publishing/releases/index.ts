import { numbersDoNotJump, tablesKeepTheirRows } from '../../../content';
import type { Feature } from '../../../hooks/feature';
import { ReleaseResolver } from './admin.resolver';
import { afterRelease } from './after-release';
import { releaseCalendar } from './calendar';
import { ChangeSetActionResolver } from './change-sets/actions.resolver';
import { awaitingApproval, heldChangeSets } from './change-sets/attention';
import { ChangeSetResolver } from './change-sets/read.resolver';
import { changeSetWork, publishMissed } from './change-sets/scheduler';
import { testerData } from './change-sets/testers';
import { HeldEditResolver, heldEdits } from './held-edits.resolver';

export { Comparison, ContentProblemView } from './change-types';
export { dueChangeSets, foresee } from './change-sets/foresee';
export { MAX_FINDINGS, toComparison } from './comparison';
export { FOR_EVERYONE, toReleaseView } from './release-history';
export { ReleaseView } from './release-type';

export const releases: Feature = {
  adminResolvers: [ReleaseResolver, ChangeSetResolver, ChangeSetActionResolver, HeldEditResolver],
  publishChecks: [numbersDoNotJump, tablesKeepTheirRows],
  on: { released: afterRelease },
  calendar: releaseCalendar,
  attention: [heldChangeSets, awaitingApproval, heldEdits],
  background: changeSetWork,
  playerData: testerData,
  start: publishMissed,
};
