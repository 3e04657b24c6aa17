import { MINUTE } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import { addressAllowance, identityAllowance } from '../../../core/sign-in-throttle';
import { countAttempt, networkOf, throttleKey, type Allowance } from '../../../core/throttle';
import type { Context } from '../../../graphql/context';
import { reportCrowdedAddress } from './crowded-address';

const REGISTRATION_WINDOW = 10 * MINUTE;
export const TOO_MANY_REGISTRATIONS = say('accountsFromAddress');

export const usernameAllowance = (keys: Keys, usernameKey: string) => identityAllowance(keys, 'player', usernameKey);
export const playerAddressAllowance = (keys: Keys, address: string) => addressAllowance(keys, 'player', address);

export function registrationAllowances({ services, caller }: Context): Allowance[] {
  const key = throttleKey(services.keys, 'registration', networkOf(caller.address));
  const { rateLimits, newAccountsPerAddress: limit } = services.config;
  return rateLimits ? [{ key, limit, window: REGISTRATION_WINDOW }] : [];
}

export async function countRegistration(command: Command, context: Context): Promise<void> {
  const isUsedUp = await countAttempt(command.tx, registrationAllowances(context), command.now, TOO_MANY_REGISTRATIONS);
  if (isUsedUp) await reportCrowdedAddress(command, context.services);
}
