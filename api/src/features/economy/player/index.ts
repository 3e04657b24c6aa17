export { LockedPlayer, type Payout } from './player';
export { addAmounts, measureChanges, type Amount } from './measure-changes';
