import type { ContentModel } from '../../../content';
import type { Command } from '../../../core/command';
import { notFound, Refusal } from '../../../core/errors';
import { say, listed, type Words } from '../../../core/messages';
import { findUses } from './find-uses';
import { findPicture, type PictureRecord } from './read-pictures';
import type { PictureUse } from './types';

declare module '../../../core/events' {
  interface EventMap {
    pictureDeleted: { id: string };
  }
}

const USERS_IN_REFUSAL = 20;

function nameUse(model: ContentModel, { collection, title, lastVersion, inDraft }: PictureUse): Words {
  const unpublished = inDraft ? say('theDraft') : say('aChangeSet');
  const where = lastVersion === null ? unpublished : say('theRelease', { version: lastVersion });
  return say('rowIn', { noun: model.find(collection)?.rowName ?? collection, title, where });
}

export async function deletePicture(command: Command, id: string): Promise<PictureRecord> {
  const { tx, content } = command;
  // No save or publish can land between the search for uses and the delete.
  await content.lockDraft(command);
  const picture = await findPicture(tx, id);
  if (!picture) throw notFound('picture', id);

  const uses = await findUses(tx, content.model, id);
  if (uses.length > 0) {
    const names = listed([
      ...new Map(uses.map((use) => nameUse(content.model, use)).map((name) => [name.en, name])).values(),
    ]);
    throw new Refusal('CONFLICT', say('pictureInUse', { name: picture.name, names }), {
      users: uses.slice(0, USERS_IN_REFUSAL),
    });
  }

  await tx.picture.deleteMany({ where: { id } });
  const { name, format, size, width, height } = picture;
  command.describe({ targetType: 'Picture', targetId: id, before: { name, format, size, width, height } });
  command.emit('pictureDeleted', { id });
  return picture;
}
