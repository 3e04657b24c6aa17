import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Character } from '../../../core/database';
import { lockOwnAccount, recordEvent } from '../accounts';
import type { Feature } from '../../../hooks/feature';
import { listCharacters, requireCharacter } from './find-character';
import type { CreateCharacterInput } from './game-types';
import { claimName, defaultOption, requirePublishedOptions, requireRoom } from './rules';

declare module '../../../hooks/feature' {
  interface Feature {
    /** Runs in the command that created it. */
    onCharacterCreated?(command: Command, character: Character): Promise<void>;
  }
}

export async function createCharacter(
  command: Command,
  features: Feature[],
  input: CreateCharacterInput,
): Promise<Character> {
  const { tx, release, now } = command;
  const { id: accountId, starterKits, selectedCharacterId } = await lockOwnAccount(command);
  const living = await listCharacters(tx, accountId);
  requireRoom(release, living);
  requirePublishedOptions(release, input);

  // Replacing a deleted character brings no second kit, or deleting and recreating would make money.
  const hasStarterKit = living.length >= starterKits;
  const character = await tx.character.create({
    data: {
      ...claimName(input.name, living, 'input.name'),
      ...{ id: newId(), accountId, hasStarterKit, createdAt: now, updatedAt: now },
      classId: input.classId ?? defaultOption(release, 'classId'),
      genderId: input.genderId ?? defaultOption(release, 'genderId'),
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
  await recordEvent(command, accountId, 'createCharacter', { name: character.name });
  for (const feature of features) await feature.onCharacterCreated?.(command, character);
  return requireCharacter(tx, accountId, character.id);
}

export async function selectCharacter(command: Command, id: string): Promise<Character> {
  const account = await lockOwnAccount(command);
  const character = await requireCharacter(command.tx, account.id, id);
  await command.tx.account.update({ where: { id: account.id }, data: { selectedCharacterId: id } });
  return character;
}
