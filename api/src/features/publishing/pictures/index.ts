import type { Feature } from '../../../hooks/feature';
import { PictureResolver } from './admin.resolver';
import { picturesExist } from './missing-check';

export { contentTypeOf, MAX_PICTURE_BYTES } from './files';
export { PictureCache } from './picture-cache';
export { uploadPicture } from './upload-picture';

/** Uploaded pictures, stored in the database by the hash of their bytes. */
export const pictures: Feature = {
  adminResolvers: [PictureResolver],
  publishChecks: [picturesExist],
};
