import { PICTURE_FOLDER } from '../../../content';

export const MAX_PICTURE_BYTES = 10 * 2 ** 20;
export const THUMBNAIL = 'thumb.webp';

export function pathOf(id: string, extension: string): string {
  return `${PICTURE_FOLDER}${id}.${extension}`;
}

export function contentTypeOf(extension: string): string {
  if (extension === THUMBNAIL) return 'image/webp';
  return extension === 'jpg' ? 'image/jpeg' : `image/${extension}`;
}
