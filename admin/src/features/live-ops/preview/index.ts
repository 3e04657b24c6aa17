import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { PlayerOverlays } from './player-overlays';

export default {
  pages: [{ path: '/preview', component: lazy(() => import('./preview-page')), permission: 'content.read' }],
  slots: [{ type: 'Account', place: 'detail', area: 'side', needs: 'playerOverlays', component: PlayerOverlays }],
} satisfies ConsoleFeature;
