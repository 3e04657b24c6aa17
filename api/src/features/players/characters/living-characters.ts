import type { Command } from '../../../core/command';
import { defineRead, rowsBy, updates, type Character } from '../../../core/database';
import { invalidField, notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

/** Those that have not been deleted. */
export const charactersOf = defineRead(async (tx, accountIds: readonly string[]) => {
  const characters = await tx.sql<Character[]>`
    SELECT * FROM "Character" WHERE "accountId" = ANY(${accountIds}::text[]) AND "deletedAt" IS NULL`;
  return rowsBy(accountIds, characters, 'accountId');
});

/** The one that is named, or else the only one. Another player's gets the same answer as one that does not exist. */
export function pickCharacter(living: Character[], id?: string | null): Character {
  const [picked, second] = id ? living.filter((character) => character.id === id) : living;
  if (!picked) throw id ? notFound('character', id) : new Refusal('NOT_ALLOWED', say('needsCharacter'));
  if (second) throw invalidField('characterId', say('requiredWithSeveralCharacters'), 'required');
  return picked;
}

type Owned = Pick<Character, 'id' | 'accountId'>;

/** A character of a locked account, with all that the command has changed so far. */
export async function currentCharacter({ read }: Command, { id, accountId }: Owned): Promise<Character> {
  return pickCharacter(await read(charactersOf(accountId)), id);
}

const newProgress = updates('Character', ['level', 'experience', 'kills']);

/** The revision stays as it is, so progress never costs a player their save. */
export async function advanceCharacter(
  { read, write }: Command,
  { id, accountId }: Owned,
  changes: Partial<Pick<Character, 'level' | 'experience' | 'kills'>>,
): Promise<Character> {
  const living = await read(charactersOf(accountId));
  const before = pickCharacter(living, id);
  const after = (living[living.indexOf(before)] = { ...before, ...changes });
  write(newProgress({ id, level: after.level, experience: Number(after.experience), kills: Number(after.kills) }));
  return after;
}
