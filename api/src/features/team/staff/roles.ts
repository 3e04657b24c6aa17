import type { Role } from '../../../core/database';
import type { DeclaredPermission, Permission } from '../../../core/permissions';
import type { Catalog } from '../../../core/services';

export const OWNER_ROLE = 'owner';

export const ceilingOf = ({ grantCeiling }: { grantCeiling: bigint | null }) =>
  grantCeiling === null ? null : Number(grantCeiling);

/** In the order of the grid, without repeats, and without what no module declares any more. */
export function permissionsAmong({ permissions }: Catalog, names: string[]): Permission[] {
  return permissions.map(({ id }) => id).filter((id) => names.includes(id));
}

export function permissionsOf(catalog: Catalog, role: Role): Permission[] {
  if (!role.builtIn) return permissionsAmong(catalog, role.permissions);
  const holds = ({ roles }: DeclaredPermission) => role.id === OWNER_ROLE || roles?.some((id) => id === role.id);
  return catalog.permissions.filter(holds).map(({ id }) => id);
}
