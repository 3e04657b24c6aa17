import type { ConsoleFeature } from '../../../console';
import { LanguagesPage } from './languages-page';

export default {
  pages: [
    {
      path: '/languages',
      component: LanguagesPage,
      permission: 'content.read',
      needs: 'gameLanguages',
      menu: { label: { en: 'Languages', zh: '语言' }, icon: 'globe', group: 'content', order: 111 },
    },
  ],
} satisfies ConsoleFeature;
