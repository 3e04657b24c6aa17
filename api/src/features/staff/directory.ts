import type { Prisma, Role, Staff, Tx } from '../../core/database';
import { escapeLike, fold } from '../../core/text';
import { mapConnection, type SearchArgs } from '../../graphql/connection';
import { containing, pageInDatabase } from '../../graphql/page-in-database';
import { permissionsOf } from './roles';
import type { RoleView } from './types';

const toRoleView = (role: Role): RoleView => ({ ...role, permissions: permissionsOf(role) });

export function listStaff(reader: Tx, args: SearchArgs) {
  return pageInDatabase<Staff, Prisma.StaffWhereInput>(args, {
    where: { usernameKey: { contains: escapeLike(fold(args.search?.trim() ?? '')) } },
    order: { usernameKey: 'text' },
    find: (seek) => reader.staff.findMany(seek),
    count: (capped) => reader.staff.count(capped),
  });
}

export async function listRoles(reader: Tx, args: SearchArgs) {
  const roles = await pageInDatabase<Role, Prisma.RoleWhereInput>(args, {
    where: { name: containing(args.search) },
    order: { name: 'text' },
    find: (seek) => reader.role.findMany(seek),
    count: (capped) => reader.role.count(capped),
  });
  return mapConnection(roles, toRoleView);
}

export async function findRole(reader: Tx, id: string): Promise<RoleView | null> {
  const role = await reader.role.findUnique({ where: { id } });
  return role && toRoleView(role);
}
