import type { ConsoleFeature } from '../../../console';
import { DemoBanner } from './demo-banner';
import { OverviewPage } from './overview-page';

export default {
  pages: [
    { path: '/', component: OverviewPage, menu: { label: { en: 'Overview', zh: '概览' }, icon: 'house', order: 0 } },
  ],
  banners: [{ component: DemoBanner }],
} satisfies ConsoleFeature;
