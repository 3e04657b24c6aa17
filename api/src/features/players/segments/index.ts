import type { Feature } from '../../../hooks/feature';
import { SegmentResolver } from './admin.resolver';
import { conditionsStillFit, misfitSegments } from './misfits';
import { playerTraits } from './player-traits';
import { Segment } from './segment';

export {
  addressedToNobody,
  isAddressedTo,
  judgingIn,
  parseSegmentId,
  requireSegment,
  stillAddressed,
  type Addressed,
} from './addressing';
export type { Criteria } from './criteria';
export { estimateSize } from './judging/estimate';
export { inSegment, meetsCriteria, segmentsOf, unmetConditions, type Judging } from './judging/membership';
export { firstMisfit, mayLearnWhoMeets } from './judging/read-condition';
export { criteriaOf, Segment, SegmentCondition } from './segment';
export { playerTags } from './tags';

export const segments: Feature = {
  label: ['Segments', '玩家分群'],
  collections: [Segment],
  publishChecks: [conditionsStillFit],
  adminResolvers: [SegmentResolver],
  attention: [misfitSegments],
  traits: playerTraits,
};
