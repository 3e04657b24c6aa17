import { isDeepStrictEqual } from 'node:util';
import { writeJson } from '../../../../../common/long-numbers';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say } from '../../../core/messages';
import { lockOwnAccount } from '../accounts';
import { requireCharacter, requireRevision } from './find-character';
import type { SaveArgs } from './game-types';
import { currentSave, parseSave, writeSave } from './save-history';

export async function saveCharacter(
  command: Command,
  { id, revision, data, saveFormat = null }: SaveArgs,
): Promise<Character> {
  const { tx, now } = command;
  const character = await requireCharacter(tx, (await lockOwnAccount(command)).id, id);
  const last = await currentSave(tx, id);

  const followsThisRevision = last?.revision === revision + 1 && character.revision === last.revision;
  if (followsThisRevision && last.authorName === null && isDeepStrictEqual(parseSave(last), toJson(data)))
    return character;

  if ((saveFormat ?? 0) < (last?.saveFormat ?? 0)) {
    throw new Refusal('CLIENT_TOO_OLD', say('saveIsNewer'), {
      saveFormat: last?.saveFormat,
    });
  }
  requireRevision(character, revision);
  await writeSave(command, {
    characterId: id,
    revision: revision + 1,
    data: writeJson(data),
    saveFormat,
    authorName: null,
  });
  return tx.character.update({ where: { id }, data: { revision: revision + 1, updatedAt: now } });
}
