import type { Retention } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { Prisma, type Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { GameSettings } from '../../shared/settings';
import { lockOwnAccount, recordEvent } from '../accounts';
import { listCharacters, lockLivingCharacter, lockTargetCharacter, requireCharacter } from './find-character';
import { claimName, requireRoom } from './rules';
import { currentSave } from './save-history';
import { writeStaffEdit } from './staff-edit';

const RESTORABLE_FOR = 30 * DAY;
const MOST_DELETED = 20;
/** In saves of the largest size: room for one whole history. */
const HISTORY_OF_DELETED = 40;

export const restorableUntil = ({ deletedAt }: Character) => deletedAt && addTime(deletedAt, RESTORABLE_FOR);

async function retire(command: Command, { playerData }: Services, character: Character): Promise<void> {
  for (const holder of playerData) await holder.retireCharacters?.(command, [character]);
  await command.tx.account.updateMany({
    where: { id: character.accountId, selectedCharacterId: character.id },
    data: { selectedCharacterId: null },
  });
}

/**
 * Bounds what an account's deleted characters store. Those that went earlier are never touched, so that whoever has
 * stolen an account cannot push its real character out.
 */
async function limitDeleted({ tx, now, release }: Command, { id, accountId }: Character): Promise<void> {
  const deleted = { accountId, deletedAt: { gt: addTime(now, -RESTORABLE_FOR) } };
  if ((await tx.character.count({ where: deleted })) >= MOST_DELETED) {
    throw new Refusal('NOT_ALLOWED', say('tooManyDeletions', { limit: MOST_DELETED }));
  }
  const where = { character: { OR: [deleted, { id }] } };
  const bytes = (await tx.characterSave.aggregate({ where, _sum: { bytes: true } }))._sum.bytes ?? 0;
  if (bytes <= HISTORY_OF_DELETED * release.settings(GameSettings).maxSaveKilobytes * 1024) return;
  const last = await currentSave(tx, id);
  await tx.characterSave.deleteMany({ where: { characterId: id, revision: { lt: last?.revision ?? 0 } } });
}

export async function deleteOwnCharacter(command: Command, services: Services, id: string): Promise<Character> {
  const account = await lockOwnAccount(command);
  const character = await requireCharacter(command.tx, account.id, id);
  await limitDeleted(command, character);
  await retire(command, services, character);
  recordEvent(command, account.id, 'deleteCharacter', { name: character.name });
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
  if (!deadline) throw new Refusal('CONFLICT', say('characterNotDeleted'));
  if (deadline <= command.now) throw new Refusal('NOT_ALLOWED', say('characterLongDeleted'));

  const living = await listCharacters(command.tx, character.accountId);
  requireRoom(command.release, living);
  return writeStaffEdit(command, character, {
    ...claimName(name ?? character.name, living, 'name', character.name),
    deletedAt: null,
  });
}

export const deletedCharacters: Retention = {
  name: 'deleted characters',
  table: 'Character',
  keptFor: RESTORABLE_FOR,
  since: (cutoff) => Prisma.sql`"deletedAt" <= ${cutoff}`,
};
