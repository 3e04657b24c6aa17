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

export { ChangeKind, Comparison, ContentProblemView } from './change-types';
export { AcceptWarningsArg } from './change-sets/actions.resolver';
export { approve, askForApproval, mayApprove, namesBehind, reject } from './change-sets/approval';
export { policyWantsApproval } from './change-sets/approval-policy';
export { segmentsVersionOf } from './change-sets/campaign-terms';
export {
  awaitsApproval,
  closeCampaign,
  closeChangeSet,
  holdsOf,
  OPEN,
  outlookOf,
  unaccepted,
  updateChangeSet,
  warningKey,
} from './change-sets/change-set';
export { closeOutdatedRequests } from './change-sets/outdated';
export { recheck } from './change-sets/recheck';
export { createChangeSet } from './change-sets/submit';
export { ChangeSetView } from './change-sets/types';
export { isReturnable, returnToDraft } from './change-sets/withdraw';
export { dueChangeSets, foresee } from './change-sets/foresee';
export { MAX_FINDINGS, toComparison } from './comparison';
export { FOR_EVERYONE, toReleaseView } from './release-history';
export { ReleaseView } from './release-type';
export { SelectionArgs } from './selection-args';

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
