import type { Command } from '../../../core/command';
import type { Role, Tx } from '../../../core/database';
import { invalidFields, notFound, Refusal } from '../../../core/errors';
import { say, verbatim } from '../../../core/messages';
import { authorityOfRole, beginTeamChange, requireAsMuch, type Authority } from './authority';
import { OWNER_ROLE } from './roles';
import type { StaffWithRole } from './sessions';

export async function grantableRole(
  { tx, catalog }: Command,
  caller: Authority,
  id: string,
  path: string,
): Promise<Role> {
  const role = await tx.role.findUnique({ where: { id } });
  if (!role) throw invalidFields([{ path, message: say('namesNoRole'), rule: 'reference', params: { id } }]);
  requireAsMuch(caller, authorityOfRole(catalog, role), say('theRole', { name: role.name }));
  return role;
}

/** Runs `change` on a member who holds no more than the caller, and undoes it if no owner could sign in afterwards. */
export async function changeMember<Result>(
  command: Command,
  id: string,
  change: (member: StaffWithRole, caller: Authority) => Promise<Result>,
): Promise<Result> {
  const { tx } = command;
  const caller = await beginTeamChange(command);
  const member = await tx.staff.findUnique({ where: { id }, include: { role: true } });
  if (!member) throw notFound('staff member', id);
  requireAsMuch(caller, authorityOfRole(command.catalog, member.role), verbatim(`"${member.username}"`));

  const result = await change(member, caller);
  if ((await tx.staff.count({ where: { roleId: OWNER_ROLE, disabled: false, passwordHash: { not: null } } })) === 0) {
    throw new Refusal('CONFLICT', say('lastOwner', { username: member.username }));
  }
  return result;
}

/** Ends a member's sign-ins and tokens, and voids their link. Call it after updating their row, which sign-ins lock. */
export async function revokeAccess(tx: Tx, staffId: string): Promise<void> {
  await tx.staffSession.deleteMany({ where: { staffId } });
  await tx.staffLink.deleteMany({ where: { staffId } });
}
