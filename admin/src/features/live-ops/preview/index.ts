import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export default {
  pages: [{ path: '/preview', component: lazy(() => import('./preview-page')), permission: 'content.read' }],
} satisfies ConsoleFeature;
