import type { Retention } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Prisma, type Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import type { Services } from '../../../core/services';
import { lockOwnAccount, recordEvent } from '../accounts';
import { listCharacters, lockLivingCharacter, lockTargetCharacter, requireCharacter } from './find-character';
import { claimName, requireRoom } from './rules';
import { writeStaffEdit } from './staff-edit';

const RESTORABLE_FOR = 30 * DAY;

export const restorableUntil = ({ deletedAt }: Character) => deletedAt && addTime(deletedAt, RESTORABLE_FOR);

async function retire(command: Command, { playerData }: Services, character: Character): Promise<void> {
  for (const holder of playerData) await holder.retireCharacters?.(command, [character]);
  await command.tx.account.updateMany({
    where: { id: character.accountId, selectedCharacterId: character.id },
    data: { selectedCharacterId: null },
  });
}

export async function deleteOwnCharacter(command: Command, services: Services, id: string): Promise<Character> {
  const account = await lockOwnAccount(command);
  const character = await requireCharacter(command.tx, account.id, id);
  await retire(command, services, character);
  await recordEvent(command, account.id, 'deleteCharacter', { name: character.name });
  return command.tx.character.update({ where: { id }, data: { deletedAt: command.now } });
}

export async function deleteCharacter(command: Command, services: Services, id: string): Promise<Character> {
  const character = await lockLivingCharacter(command, id);
  await retire(command, services, character);
  return writeStaffEdit(command, character, { deletedAt: command.now });
}

/** `name` replaces one that another character has taken in the meantime. */
export async function restoreCharacter(command: Command, id: string, name?: string | null): Promise<Character> {
  const character = await lockTargetCharacter(command, id);
  const deadline = restorableUntil(character);
  if (!deadline) throw new Refusal('CONFLICT', 'This character is not deleted.');
  if (deadline <= command.now) throw new Refusal('NOT_ALLOWED', 'This character was deleted more than 30 days ago.');

  const living = await listCharacters(command.tx, character.accountId);
  requireRoom(command.release, living);
  return writeStaffEdit(command, character, { ...claimName(name ?? character.name, living, 'name'), deletedAt: null });
}

export const deletedCharacters: Retention = {
  name: 'deleted characters',
  table: 'Character',
  keptFor: RESTORABLE_FOR,
  since: (cutoff) => Prisma.sql`"deletedAt" <= ${cutoff}`,
};
