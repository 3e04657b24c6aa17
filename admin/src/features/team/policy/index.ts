import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export default {
  pages: [
    {
      path: '/team-policy',
      permission: 'policy.manage',
      component: lazy(() => import('./team-policy-page')),
      menu: { label: { en: 'Team policy', zh: '团队策略' }, icon: 'shield-check', group: 'team', order: 200 },
    },
  ],
} satisfies ConsoleFeature;
