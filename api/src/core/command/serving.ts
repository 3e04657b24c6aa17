import { isDeepStrictEqual } from 'node:util';
import { readerOver, writeConflict, type Read } from '../database';
import type { Scope, Services } from '../services';
import type { Plan } from './batches';
import type { Command, Invocation, Work } from './types';

/** How a command finds what its player is served, when that may be more than the live release. */
export interface Serving {
  reads: Read[];
  settle(command: Command): Promise<Partial<Scope>>;
}

function playerOf({ actor }: Invocation, plan?: Plan): string | undefined {
  if (actor.kind === 'PLAYER') return actor.id;
  return actor.kind === 'SYSTEM' ? undefined : plan?.accountId;
}

/** A command with no plan takes its own locks, in its own order, so it reads before the lock and checks behind it. */
async function readAhead(command: Command, reads: Read[]): Promise<void> {
  const ahead = await Promise.all(reads.map((read) => command.read(read)));
  let confirmed: Promise<void> | undefined;
  const confirm = async () => {
    const afresh = readerOver(command.tx);
    if (!isDeepStrictEqual(await Promise.all(reads.map((read) => afresh(read))), ahead))
      throw writeConflict('What the player is served changed while the command waited for their account.');
  };
  command.confirmServed = () => (confirmed ??= confirm());
}

/** A player's command, and one with a plan about a player, decides with what that player is served. */
export function asServed<Result>(
  services: Services,
  invocation: Invocation,
  work: Work<Result>,
  plan?: Plan,
): [Work<Result>, Plan?] {
  const { actor, scope, onServed } = invocation;
  const accountId = !scope || onServed ? playerOf(invocation, plan) : undefined;
  const serving = accountId && services.servingOf(accountId, actor.kind === 'PLAYER');
  if (!serving) return [work, plan];

  const served: Work<Result> = async (command) => {
    // Otherwise two processes could each sell a first purchase's price.
    if (!command.locked && serving.reads.length > 0) {
      if (plan) await command.tx.exec`SELECT FROM "Account" WHERE id = ${accountId} FOR NO KEY UPDATE`;
      else await readAhead(command, serving.reads);
    }
    const settled = await serving.settle(command);
    onServed?.(settled);
    return work(Object.assign(command, settled));
  };
  return [served, plan && { ...plan, reads: [...plan.reads, ...serving.reads] }];
}
