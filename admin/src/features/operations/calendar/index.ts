import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export default {
  pages: [
    {
      path: '/calendar',
      component: lazy(() => import('./calendar-page')),
      permission: 'content.read',
      menu: { label: { en: 'Calendar', zh: '日历' }, icon: 'calendar', order: 30 },
    },
  ],
} satisfies ConsoleFeature;
