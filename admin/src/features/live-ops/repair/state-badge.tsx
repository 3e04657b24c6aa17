import { badgeCell } from '../../../fields';

/** The states of a repair, and the outcomes for a player. */
export const StateBadge = badgeCell({
  RUNNING: 'accent',
  STOPPED: 'warning',
  FAILED: 'danger',
  DONE: 'success',
  REPAIRED: 'success',
  SHORT: 'warning',
});
