import type { ConsoleFeature } from '../../../console';
import { builtInKinds } from '../../../fields';
import { deletePicture, pictureDetail } from './picture-detail';
import { PictureInput } from './picture-input';
import { PicturesPage } from './pictures-page';

export default {
  pages: [
    {
      path: '/pictures',
      component: PicturesPage,
      permission: 'content.read',
      menu: { label: { en: 'Pictures', zh: '图片库' }, icon: 'image', group: 'content', order: 110 },
    },
  ],
  details: [pictureDetail],
  actions: [deletePicture],
  widgets: { image: { ...builtInKinds.widgets.image, Input: PictureInput } },
} satisfies ConsoleFeature;
