import { isDeepStrictEqual } from 'node:util';
import { readJson, writeJson } from '../../../../../common/long-numbers';
import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockOwnAccount } from '../accounts';
import { requireCharacter, requireRevision } from './find-character';
import type { SaveArgs } from './game-types';
import { currentSave, writeSave } from './save-history';

/** Whatever the order of their keys. Parsing a large save is slow, and its text mostly tells. */
const isSameSave = (a: string, b: string) =>
  a === b || (a.length === b.length && isDeepStrictEqual(readJson(a), readJson(b)));

export async function saveCharacter(
  command: Command,
  { id, revision, data, saveFormat = null }: SaveArgs,
): Promise<Character> {
  const { tx, now } = command;
  const character = await requireCharacter(tx, (await lockOwnAccount(command)).id, id);
  const last = await currentSave(tx, id);
  const json = writeJson(data);

  const followsThisRevision = last?.revision === revision + 1 && character.revision === last.revision;
  if (followsThisRevision && last.authorName === null && isSameSave(last.data, json)) return character;

  if ((saveFormat ?? 0) < (last?.saveFormat ?? 0)) {
    throw new Refusal('CLIENT_TOO_OLD', say('saveIsNewer'), {
      saveFormat: last?.saveFormat,
    });
  }
  requireRevision(character, revision);
  await writeSave(command, {
    characterId: id,
    revision: revision + 1,
    data: json,
    saveFormat,
    authorName: null,
  });
  return tx.character.update({ where: { id }, data: { revision: revision + 1, updatedAt: now } });
}
