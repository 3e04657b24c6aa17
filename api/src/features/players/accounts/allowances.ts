import { MINUTE } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { Keys } from '../../../core/keys';
import { addressAllowance, identityAllowance } from '../../../core/sign-in-throttle';
import { countAttempt, networkOf, throttleKey, type Allowance } from '../../../core/throttle';
import type { Context } from '../../../graphql/context';

/** Generous, because a mobile carrier or a school puts many players behind one address. */
const REGISTRATIONS = { limit: 30, window: 10 * MINUTE };
export const TOO_MANY_REGISTRATIONS = 'new accounts from this address';

export const usernameAllowance = (keys: Keys, usernameKey: string) => identityAllowance(keys, 'player', usernameKey);
export const playerAddressAllowance = (keys: Keys, address: string) => addressAllowance(keys, 'player', address);

export function registrationAllowances({ services, caller }: Context): Allowance[] {
  const key = throttleKey(services.keys, 'registration', networkOf(caller.address));
  return services.config.rateLimits ? [{ key, ...REGISTRATIONS }] : [];
}

export function countRegistration({ tx, now }: Command, context: Context): Promise<void> {
  return countAttempt(tx, registrationAllowances(context), now, TOO_MANY_REGISTRATIONS);
}
