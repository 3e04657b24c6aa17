import type { ModuleName } from '../../../core/config';
import type { Prisma, Role, Tx } from '../../../core/database';
import { PERMISSION_GROUPS, PERMISSION_MODULES, PERMISSION_NAMES } from '../../../core/permissions';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import { authorityOfRole } from '../staff';
import type { PermissionGroup, RoleView } from './types';

export type CountedRole = Role & { _count: { staff: number } };
export const withStaffCount = { _count: { select: { staff: true } } };

export function toRoleView({ _count, ...role }: CountedRole): RoleView {
  return { ...role, ...authorityOfRole(role), staffCount: _count.staff };
}

export async function listRoles(reader: Tx, args: SearchArgs) {
  const roles = await pageInDatabase<CountedRole, Prisma.RoleWhereInput>(args, {
    where: { name: containing(args.search) },
    order: { name: 'text' },
    find: (seek) => reader.role.findMany({ ...seek, include: withStaffCount }),
    count: (capped) => reader.role.count(capped),
  });
  return mapConnection(roles, toRoleView);
}

export async function findRole(reader: Tx, id: string): Promise<RoleView | null> {
  const role = await reader.role.findUnique({ where: { id }, include: withStaffCount });
  return role && toRoleView(role);
}

export function permissionGroups(modules: readonly ModuleName[]): PermissionGroup[] {
  const isOn = (module?: ModuleName) => !module || modules.includes(module);
  const all = Object.entries(PERMISSION_NAMES)
    .map(([id, [group, en, zh]]) => ({ id, group, en, zh }))
    .filter(({ id }) => isOn(PERMISSION_MODULES[id]));
  return Object.entries(PERMISSION_GROUPS)
    .map(([name, [en, zh]]) => ({ en, zh, permissions: all.filter(({ group }) => group === name) }))
    .filter(({ permissions }) => permissions.length > 0);
}
