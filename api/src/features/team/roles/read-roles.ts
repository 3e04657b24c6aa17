import type { Prisma, Role } from '../../../core/database';
import { say, type Message } from '../../../core/messages';
import { PERMISSION_GROUPS } from '../../../core/permissions';
import type { Catalog, Services } from '../../../core/services';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import { authorityOfRole } from '../staff';
import type { PermissionGroup, RoleView } from './types';

const BUILT_IN_NAMES: Partial<Record<string, Message>> = {
  owner: say('roleOwner'),
  operator: say('roleOperator'),
  support: say('roleSupport'),
  viewer: say('roleViewer'),
};

export type CountedRole = Role & { _count: { staff: number } };
export const withStaffCount = { _count: { select: { staff: true } } };

export function toRoleView(catalog: Catalog, { _count, ...role }: CountedRole): RoleView {
  return {
    ...role,
    name: (role.builtIn && BUILT_IN_NAMES[role.id]) || role.name,
    ...authorityOfRole(catalog, role),
    staffCount: _count.staff,
  };
}

export async function listRoles({ db, catalog }: Services, args: SearchArgs) {
  const roles = await pageInDatabase<CountedRole, Prisma.RoleWhereInput>(args, {
    where: { name: containing(args.search) },
    order: { name: 'text' },
    find: (seek) => db.client.role.findMany({ ...seek, include: withStaffCount }),
    count: (capped) => db.client.role.count(capped),
  });
  return mapConnection(roles, (role) => toRoleView(catalog, role));
}

export async function findRole({ db, catalog }: Services, id: string): Promise<RoleView | null> {
  const role = await db.client.role.findUnique({ where: { id }, include: withStaffCount });
  return role && toRoleView(catalog, role);
}

export function permissionGroups({ permissions }: Catalog): PermissionGroup[] {
  const all = permissions.flatMap(({ id, group, label: [en, zh], isOffered }) =>
    isOffered ? { id, group, en, zh } : [],
  );
  return Object.entries(PERMISSION_GROUPS)
    .map(([name, [en, zh]]) => ({ en, zh, permissions: all.filter(({ group }) => group === name) }))
    .filter(({ permissions }) => permissions.length > 0);
}
