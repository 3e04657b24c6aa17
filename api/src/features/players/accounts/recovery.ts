import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { randomCode, sha256 } from '../../../core/crypto';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { identityAllowance, throttleSignIn } from '../../../core/sign-in-throttle';
import type { MutationContext } from '../../../graphql/context';
import { playerAddressAllowance } from './allowances';
import { clientOf } from './client-info';
import type { PlayerSession } from './game-types';
import { addIdentity, DEVICE, deviceIdentity, lockIdentity } from './identities';
import { lockAccount } from './lock-account';
import { because, revokeTokens } from './player-events';
import { runSignIn } from './run-sign-in';
import { openSession } from './sessions';

const VALID_FOR = 3 * DAY;
const NOT_VALID = new Refusal('UNAUTHENTICATED', say('wrongRecoveryCode'));

export const NO_RECOVERY_CODE = { recoveryCodeHash: null, recoveryExpiresAt: null };

/** Forgives what happens to a code that is read out: case, spaces, dashes, and O, I or L for a digit. */
export function normaliseCode(typed: string): string {
  return typed.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
}

/** Replaces any earlier code of this account, which the caller has locked. */
export async function issueRecoveryCode({ tx, now }: Command, id: string): Promise<{ code: string; expiresAt: Date }> {
  const code = Array.from({ length: 4 }, () => randomCode(4).toUpperCase()).join('-');
  const expiresAt = addTime(now, VALID_FOR);
  await tx.account.update({
    where: { id },
    data: { recoveryCodeHash: sha256(normaliseCode(code)), recoveryExpiresAt: expiresAt },
  });
  return { code, expiresAt };
}

/** The device becomes the only one of the account, even when it has opened a fresh guest account in the meantime. */
export async function signInWithRecoveryCode(
  context: MutationContext,
  code: string,
  deviceSecret: string,
): Promise<PlayerSession> {
  const { services, caller } = context;
  const recoveryCodeHash = sha256(normaliseCode(code));
  const device = deviceIdentity(deviceSecret);
  const found = await throttleSignIn(
    services,
    [
      identityAllowance(services.keys, 'recovery', device.subject),
      playerAddressAllowance(services.keys, caller.address),
    ],
    () =>
      services.db.client.account.findUnique({
        where: { recoveryCodeHash, recoveryExpiresAt: { gt: services.clock.now() } },
      }),
  );
  if (!found) throw NOT_VALID;

  return runSignIn(context, async (command) => {
    const { tx } = command;
    await lockIdentity(command, device);
    if ((await lockAccount(tx, found.id)).recoveryCodeHash !== recoveryCodeHash) throw NOT_VALID;

    await tx.account.update({ where: { id: found.id }, data: NO_RECOVERY_CODE });
    await tx.identity.deleteMany({ where: { OR: [device, { accountId: found.id, provider: DEVICE }] } });
    await addIdentity(command, found.id, device, { platform: clientOf(caller).platform, linkedLater: true });
    const account = await revokeTokens(command, found.id, { kind: 'SIGNED_OUT', ...because(say('accountRecovered')) });
    return openSession(command, context, account, 'signInWithRecoveryCode');
  });
}
