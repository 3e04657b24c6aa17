import type { Feature } from '../../../hooks/feature';
import { PolicyResolver } from './admin.resolver';

export { readTeamPolicy } from './team-policy';

export const policy: Feature = { adminResolvers: [PolicyResolver] };
