import type { Feature } from '../feature';
import { RoleResolver } from './admin.resolver';

export const roles: Feature = { adminResolvers: [RoleResolver] };
