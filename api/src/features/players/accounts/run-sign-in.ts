import type { Command, Plan } from '../../../core/command';
import { sha256 } from '../../../core/crypto';
import type { MutationContext } from '../../../graphql/context';
import { clientOf } from './client-info';
import type { PlayerSession } from './game-types';
import { recordActivity } from './presence';

/** Sign-ins with one username or device are counted, and wait for each other here rather than for a lock. */
export function limitSignIn<Result>({ services }: MutationContext, identity: string, work: () => Promise<Result>) {
  const key = sha256(identity);
  services.rateLimits.countSignIn(key);
  return services.load.commands.take(`as ${key}`, work);
}

/**
 * Asks the gate once the account is known, since testers may pass it. A refusal undoes the whole sign-in, a new
 * account included, but an existing player still counts as active, so that compensation reaches them.
 */
export async function runSignIn(
  { run, services, caller }: MutationContext,
  work: (command: Command) => Promise<PlayerSession>,
  plan?: Plan,
): Promise<PlayerSession> {
  const turnedAway: string[] = [];
  try {
    return await run(async (command) => {
      const session = await work(command);
      const refusal = services.gate?.(caller, session.account.id);
      command.afterCommit(() => {
        services.audiences.forget(session.account.id);
        services.recentAccounts?.forget(session.account.id);
      });
      if (!refusal) return session;
      turnedAway.push(session.account.id);
      throw refusal;
    }, plan);
  } catch (error) {
    if (turnedAway.length > 0)
      await recordActivity(services.db.client, turnedAway, services.clock.now(), clientOf(caller));
    throw error;
  }
}
