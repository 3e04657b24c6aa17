import type { Feature } from '../../../hooks/feature';
import { picturesHaveAddresses } from './address-check';
import { PictureResolver } from './admin.resolver';
import { picturesExist } from './missing-check';
import { PictureCache } from './picture-cache';
import { pictureRoute, uploadRoute } from './routes';

export { picturesIn } from './missing-check';

/** Uploaded pictures, stored in the database by the hash of their bytes. */
export const pictures: Feature = {
  adminResolvers: [PictureResolver],
  publishChecks: [picturesExist, picturesHaveAddresses],
  routes: [uploadRoute, pictureRoute],
  start(services) {
    services.pictures = new PictureCache(services);
  },
};
