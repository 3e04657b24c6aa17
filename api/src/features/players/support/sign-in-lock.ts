import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import type { Keys } from '../../../core/keys';
import type { Services } from '../../../core/services';
import { usernameKeyOf } from '../../../core/usernames';
import { lockTargetAccount, playerAddressAllowance, usernameAllowance, viewAfter, type AccountView } from '../accounts';

/** The player may be held up by their username's lock or by that of the address they last played from. */
function throttleKeys(keys: Keys, username: string | null, address: string | null | undefined): string[] {
  return [
    ...(username === null ? [] : [usernameAllowance(keys, usernameKeyOf(username)).key]),
    ...(address ? [playerAddressAllowance(keys, address).key] : []),
  ];
}

export async function signInLockedUntil({ db, keys, clock }: Services, account: AccountView): Promise<Date | null> {
  const { _max } = await db.client.throttle.aggregate({
    where: { key: { in: throttleKeys(keys, account.username, account.lastAddress) }, lockedUntil: { gt: clock.now() } },
    _max: { lockedUntil: true },
  });
  return _max.lockedUntil;
}

export async function liftSignInLock({ tx }: Command, keys: Keys, { id, username }: Account): Promise<void> {
  const presence = await tx.presence.findUnique({ where: { accountId: id } });
  await tx.throttle.deleteMany({ where: { key: { in: throttleKeys(keys, username, presence?.address) } } });
}

export async function unlockSignIn(command: Command, keys: Keys, accountId: string): Promise<AccountView> {
  await liftSignInLock(command, keys, await lockTargetAccount(command, accountId));
  return viewAfter(command, accountId);
}
