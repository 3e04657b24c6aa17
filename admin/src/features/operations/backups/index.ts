import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { HoldBanner } from './hold-banner';

export default {
  pages: [
    {
      path: '/backups',
      permission: 'owner',
      component: lazy(() => import('./backups-page')),
      menu: { label: { en: 'Backups', zh: '备份' }, icon: 'database', group: 'team', order: 200 },
    },
  ],
  banners: [{ component: HoldBanner }],
} satisfies ConsoleFeature;
