import { MINUTE } from './clock';
import type { Keys } from './keys';
import { say } from './messages';
import type { Services } from './services';
import { assertUnlocked, countAttempt, networkOf, throttleKey, type Allowance } from './throttle';

const WINDOW = 10 * MINUTE;
const WHAT = say('failedSignIns');

/** `realm` keeps staff and players apart, so that neither can lock out the other. */
export function identityAllowance(keys: Keys, realm: string, identity: string): Allowance {
  return { key: throttleKey(keys, realm, 'identity', identity), limit: 5, window: WINDOW };
}

export function addressAllowance(keys: Keys, realm: string, address: string): Allowance {
  return { key: throttleKey(keys, realm, 'address', networkOf(address)), limit: 20, window: WINDOW };
}

export function assertMaySignIn({ db, clock }: Services, allowances: Allowance[]): Promise<void> {
  return assertUnlocked(db.client, allowances, clock.now(), WHAT);
}

/**
 * Runs `verify`, which answers null for wrong credentials, and counts a failure. A success forgives the first
 * allowance. The lock is read again after verifying: of guesses sent in parallel, only those settled before the
 * lock learn anything, while parallel sign-ins with the right password are never held against anyone.
 */
export async function throttleSignIn<Identity>(
  { db, clock }: Services,
  allowances: [Allowance, ...Allowance[]],
  verify: () => Promise<Identity | null>,
): Promise<Identity | null> {
  await assertUnlocked(db.client, allowances, clock.now(), WHAT);
  const identity = await verify();

  await db.transaction(async (tx) => {
    if (identity === null) {
      await countAttempt(tx, allowances, clock.now(), WHAT);
      return;
    }
    await assertUnlocked(tx, allowances, clock.now(), WHAT);
    await tx.throttle.deleteMany({ where: { key: allowances[0].key } });
  });
  return identity;
}
