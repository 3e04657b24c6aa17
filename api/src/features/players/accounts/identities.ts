import type { Command } from '../../../core/command';
import { newId, sha256 } from '../../../core/crypto';
import { defineRead, listOf, readTogether, rowsBy, updates, type Account, type Identity } from '../../../core/database';
import type { Services } from '../../../core/services';
import type { MutationContext } from '../../../graphql/context';
import { countRegistration } from './allowances';
import { clientOf, type ClientInfo } from './client-info';
import { createAccount } from './create-account';
import type { PlayerSession } from './game-types';
import { lockAccount, lockName } from './lock-account';
import { runSignIn } from './run-sign-in';
import { openSession } from './sessions';

export const DEVICE = 'device';

export interface IdentityKey {
  provider: string;
  subject: string;
}

export const deviceIdentity = (secret: string): IdentityKey => ({ provider: DEVICE, subject: sha256(secret) });

export function lockIdentity({ tx }: Command, { provider, subject }: IdentityKey): Promise<void> {
  return lockName(tx, `identity ${provider}`, subject);
}

export async function addIdentity(
  { tx, now }: Command,
  accountId: string,
  key: IdentityKey,
  how: Pick<Identity, 'platform' | 'linkedLater'>,
) {
  await tx.identity.createMany({ data: { ...key, ...how, id: newId(), accountId, createdAt: now, lastUsedAt: now } });
}

const identitiesOf = defineRead(async (tx, accountIds: readonly string[]) => {
  const identities = await tx.sql<(IdentityKey & Pick<Identity, 'id' | 'accountId'>)[]>`
    SELECT id, "accountId", provider, subject FROM "Identity" WHERE "accountId" = ANY(${accountIds}::text[])`;
  return rowsBy(accountIds, identities, 'accountId');
});

const identityUse = updates('Identity', ['lastUsedAt']);

/** Under the account's lock, since support may have unlinked it while the command waited. */
async function useIdentity({ read, write, now }: Command, { id }: Account, key: IdentityKey): Promise<boolean> {
  const identities = await read(identitiesOf(id));
  const used = identities.find(({ provider, subject }) => provider === key.provider && subject === key.subject);
  if (used) write(identityUse({ id: used.id, lastUsedAt: now }));
  return used !== undefined;
}

/** The locked account that an identity opens. One that is new or was unlinked gets a new account, unless `beforeCreating` throws. */
export async function accountOfIdentity(
  command: Command,
  key: IdentityKey,
  client: ClientInfo,
  beforeCreating?: () => void,
): Promise<{ account: Account; isNew: boolean }> {
  const { tx, locked } = command;
  if (locked && (await useIdentity(command, locked, key))) return { account: locked, isNew: false };
  await lockIdentity(command, key);
  const identity = await tx.identity.findUnique({ where: { provider_subject: key } });
  const owner = identity && (await lockAccount(tx, identity.accountId));
  if (owner && (await useIdentity(command, owner, key))) return { account: owner, isNew: false };

  beforeCreating?.();
  const account = await createAccount(command, client);
  await addIdentity(command, account.id, key, { platform: client.platform, linkedLater: false });
  return { account, isNew: true };
}

const findDevice = readTogether(
  ({ db }: Services, subjects) => db.client.sql<{ id: string; accountId: string }[]>`
    SELECT subject AS id, "accountId" FROM "Identity" WHERE provider = ${DEVICE} AND subject = ANY(${listOf(subjects)})`,
);

export async function signInWithDevice(context: MutationContext, deviceSecret: string): Promise<PlayerSession> {
  const key = deviceIdentity(deviceSecret);
  const known = await findDevice(context.services, key.subject);
  const signIn = async (command: Command) => {
    const { account, isNew } = await accountOfIdentity(command, key, clientOf(context.caller));
    if (isNew) await countRegistration(command, context);
    return openSession(command, context, account, isNew ? 'register' : 'signInWithDevice');
  };
  return runSignIn(context, signIn, known && { accountId: known.accountId, reads: [identitiesOf(known.accountId)] });
}
