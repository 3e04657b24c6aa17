import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { hashPassword } from '../../../core/passwords';
import type { MutationContext } from '../../../graphql/context';
import { rememberBrowser } from '../staff';
import { confirmPassword, endOtherSessions, ownAccount, runProven } from './confirm-identity';

export async function changeOwnPassword(context: MutationContext, current: string, next: string): Promise<boolean> {
  if (context.actor.rejection) throw context.actor.rejection;
  const staff = await ownAccount(context);
  const proof = await confirmPassword(context, staff, current);
  if (next.normalize('NFKC') === current.normalize('NFKC')) {
    throw invalidField('newPassword', say('samePassword'), 'samePassword');
  }
  const passwordHash = await hashPassword(next);

  await runProven(context, proof, async (command) => {
    await command.tx.staff.update({ where: { id: staff.id }, data: { passwordHash } });
    await endOtherSessions(command);
  });
  rememberBrowser(context, { ...staff, passwordHash });
  return true;
}
