import type { ConsoleFeature } from '../../../console';
import { builtInKinds } from '../../../fields';
import { PictureInput } from './picture-input';
import { PicturePage } from './picture-page';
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
  detailPages: { Picture: PicturePage },
  widgets: { image: { ...builtInKinds.widgets.image, Input: PictureInput } },
} satisfies ConsoleFeature;
