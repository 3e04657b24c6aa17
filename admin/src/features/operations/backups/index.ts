import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { HoldBanner } from './hold-banner';
import { releaseHeldJobs } from './release-jobs';

export default {
  pages: [
    {
      path: '/backups',
      permission: 'owner',
      component: lazy(() => import('./backups-page')),
      menu: { label: { en: 'Backups', zh: '备份' }, icon: 'database', group: 'team' },
    },
  ],
  actions: [releaseHeldJobs],
  banners: [{ component: HoldBanner }],
} satisfies ConsoleFeature;
