import type { Command } from '../../../core/command';
import type { ApiKey, Role, Tx } from '../../../core/database';
import { invalidField, Refusal, summarise } from '../../../core/errors';
import { isPermission, PERMISSIONS, type Permission } from '../../../core/permissions';
import { ceilingOf, OWNER_ROLE, permissionsOf } from './roles';

/** Everything that a role or an API key lets its holder do. */
export interface Authority {
  permissions: readonly Permission[];
  grantCeiling: number | null;
}

export const authorityOfRole = (role: Role): Authority => ({
  permissions: permissionsOf(role),
  grantCeiling: ceilingOf(role),
});
export const authorityOfKey = (key: ApiKey): Authority => ({
  permissions: key.permissions.filter(isPermission),
  grantCeiling: ceilingOf(key),
});

export const isUsableKey = ({ revokedAt, expiresAt }: ApiKey, now: Date) =>
  !revokedAt && (!expiresAt || expiresAt > now);

/** The permissions that a grant ceiling limits. */
const GRANTING: Permission[] = ['economy.grant', 'messages.write'];

/** What `wanted` has and `holder` lacks. This is the only comparison of two authorities. */
export function shortfall(holder: Authority, wanted: Authority): string[] {
  const missing = wanted.permissions.filter((permission) => !holder.permissions.includes(permission));
  const grants = wanted.permissions.some((permission) => GRANTING.includes(permission));
  const grantsMore = grants && (wanted.grantCeiling ?? Infinity) > (holder.grantCeiling ?? Infinity);
  return grantsMore ? [...missing, 'a higher grant ceiling'] : missing;
}

/** `subject` starts the sentence, such as "This role". */
export function requireAsMuch(holder: Authority, wanted: Authority, subject: string): void {
  const missing = shortfall(holder, wanted);
  if (missing.length > 0) {
    throw new Refusal('FORBIDDEN', `${subject} holds more than you do: ${summarise(missing)}.`, { missing });
  }
}

/** In the order of the grid, without repeats. */
export function parsePermissions(names: string[], path: string): Permission[] {
  const unknown = names.find((name) => !PERMISSIONS.some((permission) => permission === name));
  if (unknown !== undefined) throw invalidField(path, `holds "${unknown}", which is not a permission`);
  return PERMISSIONS.filter((permission) => names.includes(permission));
}

/** What a member or an API key holds at this moment, or null if it may not manage the team. */
export async function managerAuthority(reader: Tx, id: string, now: Date): Promise<Authority | null> {
  const role = await reader.role.findFirst({
    where: { staff: { some: { id, disabled: false, passwordHash: { not: null } } } },
  });
  const key = role ? null : await reader.apiKey.findUnique({ where: { id } });
  const authority = role ? authorityOfRole(role) : key && isUsableKey(key, now) ? authorityOfKey(key) : null;
  return authority?.permissions.includes('team.manage') ? authority : null;
}

/** Changes to staff, roles and keys take turns, so that each one's checks still hold when it commits. */
export async function lockTeam(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Role" WHERE id = ${OWNER_ROLE} FOR NO KEY UPDATE`;
}

/** Takes the lock and reads the caller again, since the change ahead of this one may have demoted them. */
export async function beginTeamChange({ tx, actor, now }: Command): Promise<Authority> {
  await lockTeam(tx);
  const authority = await managerAuthority(tx, actor.id, now);
  if (!authority) throw new Refusal('FORBIDDEN', 'You may no longer manage the team.');
  return authority;
}
