import type { Feature } from '../../../hooks/feature';
import { playerTraits } from './player-traits';
import { Segment } from './segment';

export type { Criteria } from './criteria';
export { inSegment, meetsCriteria, segmentsOf, type Judging } from './judging/membership';
export { criteriaOf, Segment } from './segment';

export const segments: Feature = { label: ['Segments', '玩家分群'], collections: [Segment], traits: playerTraits };
