import type { Feature } from '../../../hooks/feature';
import { enrolmentData } from './enrolment';

export {
  isForEveryone,
  LineUp,
  placeIn,
  segmentIdsOf,
  type Exclusion,
  type Memberships,
  type Placement,
} from './line-up';
export { PlayerAudiences } from './player-audiences';
export { windowAt, windowsFrom, type Schedule, type Window } from './windows';

export const audiences: Feature = { playerData: enrolmentData };
