import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export default {
  pages: [
    {
      path: '/world',
      needs: 'worldMaps',
      component: lazy(async () => ({ default: (await import('./world-page')).WorldPage })),
      menu: { label: { en: 'Live world', zh: '实时世界' }, icon: 'globe', group: 'players', order: 110 },
    },
    {
      path: '/world/:id',
      needs: 'worldMap',
      component: lazy(async () => ({ default: (await import('./map-page')).MapPage })),
    },
  ],
} satisfies ConsoleFeature;
