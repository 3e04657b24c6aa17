import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { notFound, Refusal, taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { fold } from '../../../core/text';
import {
  authorityOfRole,
  beginTeamChange,
  OWNER_ROLE,
  parsePermissions,
  requireAsMuch,
  type Authority,
} from '../staff';
import { toRoleView, withStaffCount, type CountedRole } from './read-roles';
import type { RoleInput, RoleView } from './types';

async function parseRole(
  { tx, catalog }: Command,
  caller: Authority,
  id: string,
  input: RoleInput,
  { grantCeiling }: Authority,
) {
  const role = {
    name: input.name.trim(),
    permissions: parsePermissions(catalog, input.permissions, 'input.permissions'),
    grantCeiling,
  };
  requireAsMuch(caller, role, say('thisRole'));
  const others = await tx.role.findMany({ where: { id: { not: id } }, select: { name: true } });
  if (others.some(({ name }) => fold(name) === fold(role.name))) {
    throw taken('input.name', say('roleExists', { name: role.name }));
  }
  return role;
}

async function editableRole({ tx, catalog }: Command, caller: Authority, id: string): Promise<CountedRole> {
  const role = await tx.role.findUnique({ where: { id }, include: withStaffCount });
  if (!role) throw notFound('role', id);
  if (role.builtIn) throw new Refusal('NOT_ALLOWED', say('roleBuiltIn', { name: role.name }));
  requireAsMuch(caller, authorityOfRole(catalog, role), say('theRole', { name: role.name }));
  return role;
}

/** It starts with its creator's grant ceiling. */
export async function createRole(command: Command, input: RoleInput): Promise<RoleView> {
  const id = newId();
  const caller = await beginTeamChange(command);
  const data = await parseRole(command, caller, id, input, caller);
  command.describe({ targetId: id, after: data });
  return toRoleView(command.catalog, await command.tx.role.create({ data: { id, ...data }, include: withStaffCount }));
}

export async function updateRole(command: Command, id: string, input: RoleInput): Promise<RoleView> {
  const caller = await beginTeamChange(command);
  const role = await editableRole(command, caller, id);
  const data = await parseRole(command, caller, id, input, authorityOfRole(command.catalog, role));
  command.describe({ before: { name: role.name, ...authorityOfRole(command.catalog, role) }, after: data });
  return toRoleView(command.catalog, await command.tx.role.update({ where: { id }, data, include: withStaffCount }));
}

/** Also for a built-in role, except the owner's: nobody would be left who could raise it again. */
export async function setGrantCeiling(command: Command, id: string, grantCeiling: number | null): Promise<RoleView> {
  const caller = await beginTeamChange(command);
  const role = await command.tx.role.findUnique({ where: { id } });
  if (!role) throw notFound('role', id);
  if (id === OWNER_ROLE) throw new Refusal('NOT_ALLOWED', say('ownersHaveNoCeiling'));

  const before = authorityOfRole(command.catalog, role);
  for (const authority of [before, { ...before, grantCeiling }])
    requireAsMuch(caller, authority, say('theRole', { name: role.name }));
  command.describe({ before: { grantCeiling: before.grantCeiling }, after: { grantCeiling } });
  return toRoleView(
    command.catalog,
    await command.tx.role.update({ where: { id }, data: { grantCeiling }, include: withStaffCount }),
  );
}

export async function deleteRole(command: Command, id: string): Promise<boolean> {
  const { name, permissions, _count } = await editableRole(command, await beginTeamChange(command), id);
  if (_count.staff > 0) {
    throw new Refusal('CONFLICT', say('roleInUse', { name, count: _count.staff }));
  }
  await command.tx.role.delete({ where: { id } });
  command.describe({ before: { name, permissions } });
  return true;
}
