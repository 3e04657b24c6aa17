import type { Feature } from '../../../hooks/feature';
import { RoleResolver } from './admin.resolver';

export const roles: Feature = { adminResolvers: [RoleResolver] };
