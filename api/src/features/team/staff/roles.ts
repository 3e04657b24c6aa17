import type { Role } from '../../../core/database';
import { isPermission, PERMISSIONS, type Permission } from '../../../core/permissions';

export const OWNER_ROLE = 'owner';

const BUILT_IN_ROLES: Record<string, readonly Permission[]> = {
  [OWNER_ROLE]: PERMISSIONS,
  operator: [
    'content.read',
    'statistics.read',
    'content.write',
    'content.publish',
    'messages.read',
    'messages.write',
    'email.send',
    'maintenance.manage',
    'repairs.read',
    'repairs.run',
  ],
  support: [
    'content.read',
    'statistics.read',
    'players.read',
    'players.manage',
    'characters.write',
    'community.manage',
    'players.privacy',
    'economy.read',
    'economy.grant',
    'repairs.read',
    'messages.read',
    'email.send',
    'personal.read',
  ],
  viewer: [
    'content.read',
    'statistics.read',
    'players.read',
    'economy.read',
    'repairs.read',
    'messages.read',
    'audit.read',
  ],
};

export const ceilingOf = ({ grantCeiling }: { grantCeiling: bigint | null }) =>
  grantCeiling === null ? null : Number(grantCeiling);

export function permissionsOf(role: Role): readonly Permission[] {
  return role.builtIn ? (BUILT_IN_ROLES[role.id] ?? []) : role.permissions.filter(isPermission);
}
