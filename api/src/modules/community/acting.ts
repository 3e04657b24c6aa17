import { Arg, ID } from 'type-graphql';
import type { Command } from '../../core/command';
import type { Character, Prisma, Tx } from '../../core/database';
import { notFound, Refusal } from '../../core/errors';
import type { Context } from '../../graphql/context';
import { lockAccounts } from '../../features/players/accounts';
import { Holder, listCharacters, pickCharacter } from '../../features/players/characters';
import { say } from './messages';

export type Acting = string | null | undefined;

export function ActingArg() {
  return Arg('characterId', () => ID, {
    nullable: true,
    description: "The caller's character. It may be left out when the account has only one.",
  });
}

export async function readOwn({ services: { db }, actor }: Context, characterId: Acting): Promise<Character> {
  return pickCharacter(await listCharacters(db.client, actor.id), characterId);
}

export async function lockOwn(command: Command, characterId: Acting): Promise<Character> {
  return (await Holder.own(command, characterId)).character();
}

/** Locks the accounts of the caller and of another character, if there is one, and returns the caller's character. */
export async function lockWith(command: Command, characterId: Acting, otherId: string): Promise<Character> {
  const other = await command.tx.character.findUnique({ where: { id: otherId }, select: { accountId: true } });
  if (other) await lockAccounts(command.tx, [command.actor.id, other.accountId]);
  return lockOwn(command, characterId);
}

/** A character that has blocked the viewer is hidden by the same condition as a deleted one, so the two look alike. */
export function visibleTo(viewer: Character): Prisma.CharacterWhereInput {
  return { deletedAt: null, ties: { none: { kind: 'BLOCK', otherId: viewer.id } } };
}

export async function requireVisible(reader: Tx, viewer: Character, id: string): Promise<Character> {
  const character = await reader.character.findFirst({ where: { id, ...visibleTo(viewer) } });
  if (!character) throw notFound('character', id);
  return character;
}

export function requireStranger(own: Character, other: Character): void {
  if (own.accountId === other.accountId) throw new Refusal('NOT_ALLOWED', say('ownCharacter'));
}

/** The caller's character and another player's that it can see, with both accounts locked. */
export async function lockPair(
  command: Command,
  characterId: Acting,
  otherId: string,
): Promise<[Character, Character]> {
  const own = await lockWith(command, characterId, otherId);
  const other = await requireVisible(command.tx, own, otherId);
  requireStranger(own, other);
  return [own, other];
}

/** As `lockPair`, for a block or a report: nobody escapes those by blocking first or by deleting the character. */
export async function lockPairEvenIfHidden(
  command: Command,
  characterId: Acting,
  otherId: string,
): Promise<[Character, Character]> {
  const own = await lockWith(command, characterId, otherId);
  const other = await command.tx.character.findUnique({ where: { id: otherId } });
  if (!other) throw notFound('character', otherId);
  requireStranger(own, other);
  return [own, other];
}
