import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { endMaintenance, setMinimumVersion } from './actions';
import { MaintenanceBanner } from './maintenance-banner';

export default {
  pages: [
    {
      path: '/maintenance',
      permission: 'messages.read',
      component: lazy(() => import('./maintenance-page')),
      menu: { label: { en: 'Maintenance', zh: '维护' }, icon: 'wrench', group: 'messages', order: 200 },
    },
  ],
  actions: [endMaintenance, setMinimumVersion],
  banners: [{ permission: 'messages.read', component: MaintenanceBanner }],
} satisfies ConsoleFeature;
