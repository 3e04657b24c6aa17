export { countAbove, countAll, countEqual, HIGHEST_SCORE, recount } from './counted-tree';
