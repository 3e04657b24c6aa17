import type { ConsoleFeature } from '../../console';
import { ComparePage } from './history/compare-page';
import { ReleasePage } from './history/release-page';
import { ReleasesPage } from './history/releases-page';
import { ReviewPage } from './review/review-page';

export { ChangeCounts, CountBadges } from './changes/change-counts';
export { ChangeList } from './changes/change-list';
export { Pager, usePaging } from './changes/pager';
export { ReleasesQuery } from './history/documents';
export { ReleaseBadges, ReleaseNote } from './history/release-labels';

const permission = 'content.read';

export default {
  pages: [
    {
      path: '/review',
      component: ReviewPage,
      permission,
      menu: { label: { en: 'Review changes', zh: '审阅更改' }, icon: 'git-compare', order: 10 },
    },
    {
      path: '/releases',
      component: ReleasesPage,
      permission,
      menu: { label: { en: 'Releases', zh: '发布记录' }, icon: 'rocket', order: 20 },
    },
    { path: '/releases/compare', component: ComparePage, permission },
    { path: '/releases/:version', component: ReleasePage, permission },
  ],
} satisfies ConsoleFeature;
