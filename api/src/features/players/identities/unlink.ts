import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import {
  because,
  DEVICE,
  deviceIdentity,
  lockOwnAccount,
  openSession,
  revokeTokens,
  type PlayerSession,
} from '../accounts';

/**
 * A device counts as a way in only if the caller holds its secret, since the others may be long lost.
 * Tokens do not say which identity they came from, so all of them are revoked.
 */
export function unlinkOwnIdentity(
  context: MutationContext,
  id: string,
  deviceSecret: string | null | undefined,
): Promise<PlayerSession> {
  const ownDevice = deviceSecret && deviceIdentity(deviceSecret).subject;
  return context.run(async (command) => {
    const { id: accountId, passwordHash } = await lockOwnAccount(command);
    const all = await command.tx.identity.findMany({ where: { accountId } });
    const identity = all.find((one) => one.id === id && one.provider !== DEVICE);
    if (!identity) throw notFound('device or identity', id);
    const hasOther = all.some((one) => one !== identity && (one.provider !== DEVICE || one.subject === ownDevice));
    if (passwordHash === null && !hasOther) throw new Refusal('NOT_ALLOWED', say('lastWayIn'));

    await command.tx.identity.deleteMany({ where: { id } });
    const account = await revokeTokens(command, accountId, { kind: 'SIGNED_OUT', ...because(say('identityUnlinked')) });
    return openSession(command, context, account, 'unlinkIdentity', { provider: identity.provider });
  });
}
