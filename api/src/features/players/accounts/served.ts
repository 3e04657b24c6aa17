import type { Release } from '../../../content';
import type { Command } from '../../../core/command';
import { readerOver } from '../../../core/database';
import type { Context } from '../../../graphql/context';

const decidedFor = new WeakMap<Command, string>();

/**
 * From here on, the command decides with what this player is served. Their account is locked. It is settled once, so
 * that a level gained on the way changes no rule halfway.
 */
export async function decideFor(command: Command, accountId: string): Promise<void> {
  const { actor, audiences } = command;
  if (decidedFor.get(command) === accountId || (actor.kind === 'PLAYER' && actor.id === accountId)) return;
  decidedFor.set(command, accountId);
  command.release = await audiences.servedTo(command, accountId);
}

/** The same, by the traits as the command has left them so far. */
export async function decideAfreshFor(command: Command, accountId: string): Promise<void> {
  decidedFor.set(command, accountId);
  command.release = await command.audiences.servedTo({ read: readerOver(command.tx) }, accountId);
}

/** For a query that shows staff what is a player's. It counts them in no experiment. */
export const releaseOfPlayer = ({ audiences, services }: Context, accountId: string): Promise<Release> =>
  audiences.servedTo({ read: readerOver(services.db.client) }, accountId);
