export { LockedPlayer, type Payout } from './player';
