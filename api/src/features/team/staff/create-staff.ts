import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { parseUsername } from '../../../core/usernames';
import { beginTeamChange } from './authority';
import { grantableRole } from './members';
import type { StaffWithRole } from './sessions';

export interface NewStaff {
  username: string;
  /** Null for someone who is invited. */
  passwordHash: string | null;
  roleId: string;
}

/** `pathPrefix` places a problem at the caller's own argument. */
export async function insertStaff(command: Command, details: NewStaff, pathPrefix = ''): Promise<StaffWithRole> {
  const { tx, now } = command;
  const id = newId();
  const name = parseUsername(details.username, `${pathPrefix}username`);
  const { count } = await tx.staff.createMany({
    data: { ...details, ...name, id, createdAt: now },
    skipDuplicates: true,
  });
  if (count === 0) {
    throw taken(`${pathPrefix}username`, say('memberExists', { username: name.username }));
  }
  command.describe({ targetType: 'Staff', targetId: id, after: { username: name.username, roleId: details.roleId } });
  return tx.staff.findUniqueOrThrow({ where: { id }, include: { role: true } });
}

/** Nobody grants more than they hold. */
export async function createStaff(command: Command, details: NewStaff): Promise<StaffWithRole> {
  await grantableRole(command, await beginTeamChange(command), details.roleId, 'input.roleId');
  return insertStaff(command, details, 'input.');
}
