import type { Command } from '../../../core/command';
import { Prisma, type Character, type TieKind, type Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import type { Message } from '../../../core/messages';
import { requireStranger } from '../acting';
import type { CommunitySettings } from '../community-settings';
import { requireBelow } from '../limits';
import { say } from '../messages';

/** Both characters' accounts are locked while a tie between them is made or ended. */
export async function hasTie(tx: Tx, from: Character, kind: TieKind, to: Character): Promise<boolean> {
  return (await tx.tie.count({ where: { characterId: from.id, kind, otherId: to.id } })) > 0;
}

/**
 * Another player's character, to send something to. One that has blocked the sender may stand in their sight, so a
 * refusal would give the block away: answer as usual, and deliver nothing.
 */
export async function requireAddressee(tx: Tx, own: Character, id: string) {
  const other = await tx.character.findFirst({ where: { id, deletedAt: null } });
  if (!other) throw notFound('character', id);
  requireStranger(own, other);
  if (await hasTie(tx, own, 'BLOCK', other))
    throw new Refusal('NOT_ALLOWED', say('unblockFirst', { name: other.name }));
  return { other, hasBlocked: await hasTie(tx, other, 'BLOCK', own) };
}

export async function addTie({ tx, now }: Command, from: Character, kind: TieKind, to: Character): Promise<void> {
  await tx.tie.createMany({ data: { characterId: from.id, kind, otherId: to.id, createdAt: now } });
}

/** Whether there was one. */
export async function removeTie(tx: Tx, characterId: string, kind: TieKind, otherId: string): Promise<boolean> {
  return (await tx.tie.deleteMany({ where: { characterId, kind, otherId } })).count > 0;
}

export async function requireRoomFor(
  command: Command,
  from: Character,
  kind: TieKind,
  setting: keyof CommunitySettings,
  message: Message,
): Promise<void> {
  requireBelow(command, setting, await command.tx.tie.count({ where: { characterId: from.id, kind } }), message);
}

/** In one order, since two friends who are deleted at once share rows and no lock. */
function endTies(tx: Tx, condition: Prisma.Sql): Promise<number> {
  return tx.exec`
    DELETE FROM "Tie" WHERE ("characterId", kind, "otherId") IN (
      SELECT "characterId", kind, "otherId" FROM "Tie" WHERE kind <> 'BLOCK' AND (${condition})
      ORDER BY 1, 2, 3 FOR UPDATE)`;
}

/** Ends friendship, requests and enmity in both directions. Blocks stay. */
export function endTiesBetween(tx: Tx, { id: a }: Character, { id: b }: Character): Promise<number> {
  return endTies(
    tx,
    Prisma.sql`("characterId" = ${a} AND "otherId" = ${b}) OR ("characterId" = ${b} AND "otherId" = ${a})`,
  );
}

/** Blocks stay, so that deleting and restoring a character lifts none. */
export function endTiesOf(tx: Tx, ids: string[]): Promise<number> {
  return endTies(tx, Prisma.sql`"characterId" = ANY(${ids}::text[]) OR "otherId" = ANY(${ids}::text[])`);
}
