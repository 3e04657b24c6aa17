import { trigger, type Command } from '../../../core/command';
import { newId, randomCode } from '../../../core/crypto';
import type { Account } from '../../../core/database';
import type { ClientInfo } from './client-info';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** Nobody else can see the account yet, so it counts as locked. */
    accountCreated: { accountId: string };
  }
}

type Login = Pick<Account, 'username' | 'usernameKey' | 'usernameLook' | 'passwordHash'>;

/** The caller has claimed the username, so the only thing that can clash is the random support code. */
export async function createAccount(command: Command, client: ClientInfo, login?: Login): Promise<Account> {
  const { tx, now } = command;
  const [account] = await tx.account.createManyAndReturn({
    data: { ...login, id: newId(), supportCode: randomCode(8).toUpperCase(), formerEmails: [], createdAt: now },
    skipDuplicates: true,
  });
  if (!account) return createAccount(command, client, login);
  await tx.presence.createMany({
    data: { ...client, accountId: account.id, lastSeenAt: now, activeUntil: now, connectedUntil: now },
  });
  await trigger(command, 'accountCreated', { accountId: account.id });
  return account;
}
