import type { Command } from '../../../core/command';
import { Prisma, listOf, readTogether, type Character, type Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { fold } from '../../../core/text';
import { decideFor, lockAccount } from '../accounts';
import { charactersOf } from './living-characters';

/** Characters' names are not unique. */
const MAX_NAMESAKES = 100;

/** Selects the accounts that have a character of this name, deleted or not. */
export const ownersOfName = (name: string) =>
  Prisma.sql`SELECT "accountId" FROM "Character" WHERE "nameKey" = ${fold(name)} LIMIT ${MAX_NAMESAKES}`;

export function listCharacters(reader: Tx, accountId: string): Promise<Character[]> {
  return reader.character.findMany({
    where: { accountId, deletedAt: null },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
}

/** Another player's character gets the same answer as one that does not exist. */
export async function requireCharacter(reader: Tx, accountId: string, id: string): Promise<Character> {
  const [character] = await reader.sql<Character[]>`
    SELECT * FROM "Character" WHERE id = ${id} AND "accountId" = ${accountId} AND "deletedAt" IS NULL`;
  if (!character) throw notFound('character', id);
  return character;
}

/** For the plan of a command that names only a character. */
export const findOwner = readTogether(
  ({ db }: Services, ids) => db.client.sql<Pick<Character, 'id' | 'accountId'>[]>`
    SELECT id, "accountId" FROM "Character" WHERE id = ANY(${listOf(ids)})`,
);

async function lockCharacter({ tx, read, locked }: Command, id: string): Promise<Character | null> {
  const loaded = locked && (await read(charactersOf(locked.id))).find((character) => character.id === id);
  if (loaded) return loaded;
  const owner = await tx.character.findUnique({ where: { id }, select: { accountId: true } });
  if (owner) await lockAccount(tx, owner.accountId);
  return owner && tx.character.findUnique({ where: { id } });
}

/** The character that staff are acting on, deleted or not, read after its account has been locked. It chooses `command.release`. */
export async function lockTargetCharacter(command: Command, id: string): Promise<Character> {
  const character = await lockCharacter(command, id);
  if (!character) throw notFound('character', id);
  command.describe({ targetType: 'Character', targetId: id, accountId: character.accountId });
  await decideFor(command, character.accountId);
  return character;
}

export async function lockLivingCharacter(command: Command, id: string): Promise<Character> {
  const character = await lockTargetCharacter(command, id);
  if (character.deletedAt) throw new Refusal('NOT_ALLOWED', say('characterDeleted'));
  return character;
}

export function requireRevision({ revision: currentRevision }: Character, revision: number): void {
  if (revision === currentRevision) return;
  throw new Refusal('CONFLICT', say('characterMoved', { currentRevision, revision }), {
    currentRevision,
  });
}
