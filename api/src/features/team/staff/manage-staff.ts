import type { Command } from '../../../core/command';
import { readMember } from './directory';
import { changeMember, grantableRole, revokeAccess } from './members';
import type { StaffView } from './types';

export function changeStaffRole(command: Command, id: string, roleId: string): Promise<StaffView> {
  return changeMember(command, id, async ({ username, role: before }, caller) => {
    const after = await grantableRole(command, caller, roleId, 'roleId');
    await command.tx.staff.update({ where: { id }, data: { roleId } });
    command.describe({ before: { username, role: before.name }, after: { username, role: after.name } });
    return readMember(command, id);
  });
}

export function setStaffDisabled(command: Command, id: string, disabled: boolean): Promise<StaffView> {
  return changeMember(command, id, async ({ username, disabled: before }) => {
    await command.tx.staff.update({ where: { id }, data: { disabled } });
    if (disabled) await revokeAccess(command.tx, id);
    command.describe({ before: { username, disabled: before }, after: { username, disabled } });
    return readMember(command, id);
  });
}

export function deleteStaff(command: Command, id: string): Promise<boolean> {
  return changeMember(command, id, async ({ username, roleId }) => {
    await command.tx.staff.delete({ where: { id } });
    command.describe({ before: { username, roleId } });
    return true;
  });
}
