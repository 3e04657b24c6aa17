import type { Feature } from '../../../hooks/feature';
import { KillResolver } from './admin.resolver';
import { KillSettings } from './experience';

export { experienceFor } from './experience';
export { recordKillLeavingDrops } from './record-kill';
export { KillSettings };

export const kills: Feature = { collections: [KillSettings], adminResolvers: [KillResolver] };
