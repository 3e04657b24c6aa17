import { PICTURE_PATH, problemAt, type PublishCheck, type Row } from '../../../content';
import { say } from '../../../core/messages';
import { flatMapPaced } from '../../../core/pace';
import { pathOf, THUMBNAIL } from './files';
import { textsIn } from './texts-in';

/** A path that follows a host or a folder is some other server's. */
const OWN_PATH = new RegExp(String.raw`(?<![\w\]-])${PICTURE_PATH}`, 'g');

const MISSING = { message: say('missingPicture'), rule: 'missingPicture' };

export const picturesIn = (row: Row | null) =>
  textsIn(row).flatMap(({ path, text }) => [...text.matchAll(OWN_PATH)].map(([file, id]) => ({ path, file, id })));

export const picturesExist: PublishCheck = async ({ reader, next, changes }) => {
  const mentions = await flatMapPaced(changes, ({ collection, before, data: row }) => {
    const known = new Set(picturesIn(before).map(({ file }) => file));
    const added = picturesIn(row).filter(({ file }) => !known.has(file));
    return row ? added.map((picture) => ({ ...picture, collection, row })) : [];
  });
  if (mentions.length === 0) return {};

  const ids = [...new Set(mentions.map(({ id }) => id))].join();
  const held = await reader.sql<{ id: string; format: string }[]>`
    SELECT id, format FROM "Picture" WHERE id = ANY(string_to_array(${ids}, ','))`;
  const served = new Set(held.flatMap(({ id, format }) => [pathOf(id, format), pathOf(id, THUMBNAIL)]));
  return {
    warnings: mentions
      .filter(({ file }) => !served.has(file))
      .map(({ collection, row, path }) => problemAt(next.model.get(collection), row, { ...MISSING, path })),
  };
};
