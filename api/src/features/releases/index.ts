import { numbersDoNotJump, tablesKeepTheirRows } from '../../content';
import type { Feature } from '../feature';
import { ReleaseResolver } from './admin.resolver';

export { Comparison } from './change-types';
export { toComparison } from './comparison';

export const releases: Feature = {
  publishChecks: [numbersDoNotJump, tablesKeepTheirRows],
  adminResolvers: [ReleaseResolver],
};
