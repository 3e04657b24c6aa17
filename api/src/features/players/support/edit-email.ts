import { requirePermission } from '../../../core/actor';
import type { Command } from '../../../core/command';
import { changeEmail, lockTargetAccount, viewAfter, type AccountView } from '../accounts';

export async function editEmail(command: Command, accountId: string, email: string | null): Promise<AccountView> {
  // The argument's own guard does not run when it is left out, which removes the address.
  requirePermission(command.actor, 'personal.read');
  const before = await lockTargetAccount(command, accountId);
  const after = await changeEmail(command, before, email);
  command.describe({ before: { email: before.email }, after: { email: after.email } });
  return viewAfter(command, accountId);
}
