import type { Feature } from '../../../hooks/feature';
import { KillResolver } from './admin.resolver';
import { KillSettings } from './experience';

export const kills: Feature = { collections: [KillSettings], adminResolvers: [KillResolver] };
