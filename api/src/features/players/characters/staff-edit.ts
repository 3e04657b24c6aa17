import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { notifyPlayer } from '../accounts';
import type { UpdateCharacterInput } from './admin-types';
import { settleChoices } from './choices';
import { listCharacters, lockLivingCharacter, requireRevision } from './find-character';
import { claimName } from './rules';

/** Raises the revision, so that the edit wins over a stale client's save, and tells the client. */
export async function writeStaffEdit(
  command: Command,
  before: Character,
  changes: Partial<Character>,
): Promise<Character> {
  const { id, accountId } = before;
  const after = await command.tx.character.update({
    where: { id },
    data: { ...changes, revision: before.revision + 1, updatedAt: command.now },
  });
  const changed = (Object.keys(changes) as (keyof Character)[]).filter(
    (field) => field !== 'nameKey' && before[field] !== after[field],
  );
  const valuesOf = (character: Character) => Object.fromEntries(changed.map((field) => [field, character[field]]));
  command.describe({ before: valuesOf(before), after: valuesOf(after) });
  notifyPlayer(command, accountId, { kind: 'CHARACTER_CHANGED', characterId: id, revision: after.revision });
  return after;
}

export async function updateCharacter(command: Command, id: string, revision: number, input: UpdateCharacterInput) {
  const character = await lockLivingCharacter(command, id);
  requireRevision(character, revision);
  const emptied = (['name', 'level', 'experience', 'kills'] as const).find((field) => input[field] === null);
  if (emptied) throw invalidField(`input.${emptied}`, say('required'), 'required');

  const { name, level, experience, kills, ...optional } = input;
  const options = await settleChoices(command, character, input);
  const others = (await listCharacters(command.tx, character.accountId)).filter((other) => other.id !== id);
  return writeStaffEdit(command, character, {
    ...optional,
    ...options,
    ...(typeof name === 'string' && claimName(name, others, 'input.name', character.name)),
    level: level ?? character.level,
    experience: BigInt(experience ?? character.experience),
    kills: BigInt(kills ?? character.kills),
  });
}

export async function renameCharacter(command: Command, id: string, name: string): Promise<Character> {
  const character = await lockLivingCharacter(command, id);
  const others = (await listCharacters(command.tx, character.accountId)).filter((other) => other.id !== id);
  const claimed = claimName(name, others, 'name');
  if (claimed.name === character.name) throw invalidField('name', say('sameName'));
  return writeStaffEdit(command, character, claimed);
}
