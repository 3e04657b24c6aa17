import { lazy } from 'react';
import { EVERY_COLLECTION, type ConsoleFeature } from '../../../console';
import { GridButton } from './grid-button';

export default {
  pages: [
    { path: '/content/:collection/-/grid', component: lazy(() => import('./grid-page')), permission: 'content.read' },
  ],
  slots: [{ type: EVERY_COLLECTION, place: 'listActions', component: GridButton }],
} satisfies ConsoleFeature;
