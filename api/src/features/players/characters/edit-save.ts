import { writeJson } from '../../../../../common/long-numbers';
import type { Command } from '../../../core/command';
import type { Character, CharacterSave } from '../../../core/database';
import { notFound } from '../../../core/errors';
import type { Json } from '../../../core/json';
import { lockLivingCharacter, requireRevision } from './find-character';
import { currentSave, writeSave } from './save-history';
import { writeStaffEdit } from './staff-edit';

type SaveContent = Pick<CharacterSave, 'data' | 'saveFormat'>;

async function replaceSave(command: Command, id: string, revision: number, content: () => Promise<SaveContent>) {
  const character = await lockLivingCharacter(command, id);
  requireRevision(character, revision);
  const { data, saveFormat } = await content();
  await writeSave(command, {
    characterId: id,
    revision: revision + 1,
    data,
    saveFormat,
    authorName: command.actor.name,
  });
  return writeStaffEdit(command, character, { revision: revision + 1 });
}

export function editSave(command: Command, id: string, revision: number, data: Json): Promise<Character> {
  return replaceSave(command, id, revision, async () => ({
    data: writeJson(data),
    saveFormat: (await currentSave(command.tx, id))?.saveFormat ?? null,
  }));
}

/** The earlier save becomes the newest, so the one that it replaces stays in the history. */
export function restoreSave(command: Command, id: string, revision: number, saveRevision: number): Promise<Character> {
  return replaceSave(command, id, revision, async () => {
    const save = await command.tx.characterSave.findFirst({ where: { characterId: id, revision: saveRevision } });
    if (!save) throw notFound('save with the revision', saveRevision);
    return save;
  });
}
