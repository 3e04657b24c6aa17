import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import {
  accountOfIdentity,
  clientOf,
  countRegistration,
  limitSignIn,
  openSession,
  runSignIn,
  type PlayerSession,
} from '../accounts';
import { keepGrant } from './apple-grants';
import { checkProof } from './check-proof';
import { useUp } from './providers/nonces';
import type { Proof } from './providers/provider';

export async function signInWithIdentity(
  context: MutationContext,
  proof: Proof,
  mayCreate: boolean,
): Promise<PlayerSession> {
  const { keys } = context.services;
  const { provider } = proof;
  const { subject, once, grant } = await checkProof(context, proof);
  const key = { provider, subject };

  return limitSignIn(context, `identity ${provider} ${subject}`, () =>
    runSignIn(context, async (command) => {
      const { account, isNew } = await accountOfIdentity(command, key, clientOf(context.caller), () => {
        if (!mayCreate) throw new Refusal('NOT_FOUND', say('identityUnknown'));
      });
      await useUp(command, keys, once);
      if (isNew) await countRegistration(command, context);
      if (grant) await keepGrant(command, keys, key, grant);
      return openSession(command, context, account, isNew ? 'register' : 'signInWithIdentity', { provider });
    }),
  );
}
