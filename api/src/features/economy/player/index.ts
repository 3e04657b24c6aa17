export { Player, type Payout } from './player';
