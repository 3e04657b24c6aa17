import { trigger, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Character } from '../../../core/database';
import { lockOwnAccount, recordEvent } from '../accounts';
import { settleChoices } from './choices';
import { listCharacters, requireCharacter } from './find-character';
import type { CreateCharacterInput } from './game-types';
import { claimName, requireRoom } from './rules';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    characterCreated: Character;
  }
}

export async function createCharacter(command: Command, input: CreateCharacterInput): Promise<Character> {
  const { tx, release, now } = command;
  const { id: accountId, starterKits, selectedCharacterId } = await lockOwnAccount(command);
  const living = await listCharacters(tx, accountId);
  requireRoom(release, living);
  const options = await settleChoices(command, null, input);

  // Replacing a deleted character brings no second kit, or deleting and recreating would make money.
  const hasStarterKit = living.length >= starterKits;
  const character = await tx.character.create({
    data: {
      ...claimName(input.name, living, 'input.name'),
      ...{ id: newId(), accountId, hasStarterKit, createdAt: now, updatedAt: now },
      ...options,
      portrait: input.portrait,
      zone: input.zone,
    },
  });
  await tx.account.update({
    where: { id: accountId },
    data: {
      starterKits: starterKits + Number(hasStarterKit),
      selectedCharacterId: selectedCharacterId ?? character.id,
    },
  });
  recordEvent(command, accountId, 'createCharacter', { name: character.name });
  await trigger(command, 'characterCreated', character);
  return requireCharacter(tx, accountId, character.id);
}

export async function selectCharacter(command: Command, id: string): Promise<Character> {
  const account = await lockOwnAccount(command);
  const character = await requireCharacter(command.tx, account.id, id);
  await command.tx.account.update({ where: { id: account.id }, data: { selectedCharacterId: id } });
  return character;
}
