import type { Command } from '../../../core/command';
import type { ApiKey, Role, Tx } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say, listed, type Message } from '../../../core/messages';
import type { Permission } from '../../../core/permissions';
import type { Catalog } from '../../../core/services';
import { ceilingOf, OWNER_ROLE, permissionsAmong, permissionsOf } from './roles';

/** Everything that a role or an API key lets its holder do. */
export interface Authority {
  permissions: readonly Permission[];
  grantCeiling: number | null;
}

export const authorityOfRole = (catalog: Catalog, role: Role): Authority => ({
  permissions: permissionsOf(catalog, role),
  grantCeiling: ceilingOf(role),
});
export const authorityOfKey = (catalog: Catalog, key: ApiKey): Authority => ({
  permissions: permissionsAmong(catalog, key.permissions),
  grantCeiling: ceilingOf(key),
});

export const isUsableKey = ({ revokedAt, expiresAt }: ApiKey, now: Date) =>
  !revokedAt && (!expiresAt || expiresAt > now);

/** The permissions that a grant ceiling limits. */
const GRANTING: Permission[] = ['economy.grant', 'messages.write'];

/** What `wanted` has and `holder` lacks. This is the only comparison of two authorities. */
export function shortfall(holder: Authority, wanted: Authority): (string | Message)[] {
  const missing = wanted.permissions.filter((permission) => !holder.permissions.includes(permission));
  const grants = wanted.permissions.some((permission) => GRANTING.includes(permission));
  const grantsMore = grants && (wanted.grantCeiling ?? Infinity) > (holder.grantCeiling ?? Infinity);
  return grantsMore ? [...missing, say('higherCeiling')] : missing;
}

/** `subject` starts the sentence, such as "This role". */
export function requireAsMuch(holder: Authority, wanted: Authority, subject: Message): void {
  const missing = shortfall(holder, wanted);
  if (missing.length > 0) {
    throw new Refusal('FORBIDDEN', say('outranked', { subject, missing: listed(missing) }), { missing });
  }
}

/** In the order of the grid, without repeats. */
export function parsePermissions(catalog: Catalog, names: string[], path: string): Permission[] {
  const unknown = names.find((name) => !catalog.permissions.some(({ id }) => id === name));
  if (unknown !== undefined) throw invalidField(path, say('notAPermission', { unknown }));
  return permissionsAmong(catalog, names);
}

/** What a member or an API key holds at this moment, or null if it may not manage the team. */
export async function managerAuthority(
  { tx: reader, catalog, now }: Pick<Command, 'tx' | 'catalog' | 'now'>,
  id: string,
): Promise<Authority | null> {
  const role = await reader.role.findFirst({
    where: { staff: { some: { id, disabled: false, passwordHash: { not: null } } } },
  });
  const key = role ? null : await reader.apiKey.findUnique({ where: { id } });
  const authority = role
    ? authorityOfRole(catalog, role)
    : key && isUsableKey(key, now)
      ? authorityOfKey(catalog, key)
      : null;
  return authority?.permissions.includes('team.manage') ? authority : null;
}

/** Changes to staff, roles and keys take turns, so that each one's checks still hold when it commits. */
export async function lockTeam(tx: Tx): Promise<void> {
  await tx.exec`SELECT FROM "Role" WHERE id = ${OWNER_ROLE} FOR NO KEY UPDATE`;
}

/** Takes the lock and reads the caller again, since the change ahead of this one may have demoted them. */
export async function beginTeamChange(command: Command): Promise<Authority> {
  await lockTeam(command.tx);
  const authority = await managerAuthority(command, command.actor.id);
  if (!authority) throw new Refusal('FORBIDDEN', say('mayNoLongerManage'));
  return authority;
}
