import type { ContentModel } from '../../../content';
import type { Command } from '../../../core/command';
import { notFound, Refusal, summarise } from '../../../core/errors';
import { findUses } from './find-uses';
import { findPicture, type PictureRecord } from './read-pictures';
import type { PictureUse } from './types';

declare module '../../../core/events' {
  interface EventMap {
    pictureDeleted: { id: string };
  }
}

const USERS_IN_REFUSAL = 20;

function nameUse(model: ContentModel, { collection, title, lastVersion, inDraft }: PictureUse): string {
  const unpublished = inDraft ? 'the draft' : 'a change set';
  const where = lastVersion === null ? unpublished : `release ${lastVersion}`;
  return `${model.find(collection)?.noun ?? collection} "${title}" in ${where}`;
}

export async function deletePicture(command: Command, id: string): Promise<PictureRecord> {
  const { tx, content } = command;
  // No save or publish can land between the search for uses and the delete.
  await content.lockDraft(command);
  const picture = await findPicture(tx, id);
  if (!picture) throw notFound('picture', id);

  const uses = await findUses(tx, content.model, id);
  if (uses.length > 0) {
    const names = summarise([...new Set(uses.map((use) => nameUse(content.model, use)))]);
    throw new Refusal('CONFLICT', `"${picture.name}" cannot be deleted, because it is used by ${names}.`, {
      users: uses.slice(0, USERS_IN_REFUSAL),
    });
  }

  await tx.picture.deleteMany({ where: { id } });
  const { name, format, size, width, height } = picture;
  command.describe({ targetType: 'Picture', targetId: id, before: { name, format, size, width, height } });
  command.emit('pictureDeleted', { id });
  return picture;
}
