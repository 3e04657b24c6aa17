import { PICTURE_PATH } from '../../../content';
import type { Picture, Tx } from '../../../core/database';
import type { SearchArgs } from '../../../graphql/connection';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';

const omit = { bytes: true, thumbnail: true } as const;
export type PictureRecord = Omit<Picture, keyof typeof omit>;

export function findPicture(reader: Tx, id: string): Promise<PictureRecord | null> {
  return reader.picture.findUnique({ where: { id }, omit });
}

/** A search is part of a name, or a pasted address. */
export function listPictures(reader: Tx, { search, ...page }: SearchArgs) {
  const id = search?.match(PICTURE_PATH)?.[1];
  return pageInDatabase<PictureRecord, object>(page, {
    where: id ? { id } : { name: containing(search) },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.picture.findMany({ ...seek, omit }),
    count: (capped) => reader.picture.count(capped),
  });
}
