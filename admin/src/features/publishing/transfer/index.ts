import { EVERY_COLLECTION, type ConsoleFeature } from '../../../console';
import { ImportPage } from './import-page';
import { ListButtons } from './list-buttons';

export default {
  pages: [
    {
      path: '/import',
      component: ImportPage,
      permission: 'content.write',
      menu: { label: { en: 'Import', zh: '导入' }, icon: 'upload', order: 30 },
    },
  ],
  slots: [{ type: EVERY_COLLECTION, place: 'listActions', component: ListButtons }],
} satisfies ConsoleFeature;
