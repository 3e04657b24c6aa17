import type { Feature } from '../feature';
import { KillResolver } from './admin.resolver';
import { KillSettings } from './experience';

export { recordKill } from './record-kill';

export const kills: Feature = { module: 'rpg', collections: [KillSettings], adminResolvers: [KillResolver] };
