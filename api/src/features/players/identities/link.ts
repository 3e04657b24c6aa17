import type { Command } from '../../../core/command';
import type { Account, Identity, Tx } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { MutationContext } from '../../../graphql/context';
import {
  addIdentity,
  clientOf,
  confirmPassword,
  DEVICE,
  lockIdentity,
  lockTargetAccount,
  recordEvent,
  requireRealPlayer,
  viewAfter,
  type AccountView,
  type IdentityKey,
} from '../accounts';
import { keepGrant } from './apple-grants';
import { checkProof } from './check-proof';
import { useUp } from './providers/nonces';
import { BadProof, type Proof } from './providers/provider';

const MAX_IDENTITIES = 20;

/** Enough for a player to tell two accounts apart. Whoever holds the identity could sign in and read it anyway. */
async function takenBy(reader: Tx, id: string): Promise<Refusal> {
  const { supportCode, username, createdAt, presence, characters } = await reader.account.findUniqueOrThrow({
    where: { id },
    include: {
      presence: true,
      characters: { where: { deletedAt: null }, orderBy: { createdAt: 'asc' }, select: { name: true, level: true } },
    },
  });
  const account = { id, supportCode, username, createdAt, lastSeenAt: presence?.lastSeenAt ?? createdAt, characters };
  return new Refusal('CONFLICT', say('identityTaken', { supportCode }), { account });
}

/** The identity is locked, and then the account, as for a sign-in. */
async function link(command: Command, account: Account, key: IdentityKey, platform: string | null): Promise<void> {
  const { tx } = command;
  requireRealPlayer(account);
  const held = await tx.identity.findUnique({ where: { provider_subject: key } });
  if (held?.accountId === account.id) return;
  if (held) throw await takenBy(tx, held.accountId);
  if ((await tx.identity.count({ where: { accountId: account.id, provider: { not: DEVICE } } })) >= MAX_IDENTITIES)
    throw new Refusal('NOT_ALLOWED', say('tooManyIdentities', { limit: MAX_IDENTITIES }));
  await addIdentity(command, account.id, key, { platform, linkedLater: true });
}

/** To a client, `UNAUTHENTICATED` would say that the player's own token is void. */
function atToken(error: unknown): never {
  throw error instanceof BadProof ? invalidField('token', error.problem) : error;
}

export async function linkOwnIdentity(
  context: MutationContext,
  proof: Proof,
  password: string | null | undefined,
): Promise<Identity> {
  const { keys } = context.services;
  const { provider } = proof;
  // First, so that a mistyped password does not use up a WeChat code.
  const lockConfirmed = await confirmPassword(context, password);
  const { subject, once, grant } = await checkProof(context, proof).catch(atToken);
  const key = { provider, subject };

  return context.run(async (command) => {
    await lockIdentity(command, key);
    const account = await lockConfirmed(command);
    // Before the proof counts as used, so that a link whose answer was lost can be sent again.
    const own = await command.tx.identity.findUnique({ where: { provider_subject: key, accountId: account.id } });
    if (own) return own;
    await useUp(command, keys, once).catch(atToken);
    await link(command, account, key, clientOf(context.caller).platform);
    recordEvent(command, account.id, 'linkIdentity', { provider });
    if (grant) await keepGrant(command, keys, key, grant);
    return command.tx.identity.findUniqueOrThrow({ where: { provider_subject: key } });
  });
}

/** For an identity that the caller vouches for. */
export async function linkCheckedIdentity(command: Command, accountId: string, key: IdentityKey): Promise<AccountView> {
  if (key.provider === DEVICE) throw invalidField('provider', say('reservedProvider'));
  await lockIdentity(command, key);
  await link(command, await lockTargetAccount(command, accountId), key, null);
  return viewAfter(command, accountId);
}
