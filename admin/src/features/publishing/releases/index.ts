import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { ChangeSetList } from './change-sets/change-set-list';
import { StateCell } from './change-sets/state-cell';
import { timedActions } from './change-sets/timed-actions';
import { ComparePage } from './history/compare-page';
import { ReleasePage } from './history/release-page';
import { ReleasesPage } from './history/releases-page';
import { rollback } from './history/rollback';
import { ReviewPage } from './review/review-page';

export { useOpenChangeSets } from './change-sets/open-change-sets';
export { PublishedNotice } from './change-sets/published-notice';
export { ChangeCounts, CountBadges } from './changes/change-counts';
export { ChangeList } from './changes/change-list';
export { FrozenChanges } from './changes/frozen-changes';
export { Problem, Problems } from './review/problems';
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
    {
      path: '/change-sets',
      component: ChangeSetList,
      permission,
      menu: { label: { en: 'Change sets', zh: '变更集' }, icon: 'layers', order: 15 },
    },
    { path: '/releases/compare', component: ComparePage, permission },
    { path: '/releases/:version', component: ReleasePage, permission },
  ],
  detailPages: { ChangeSet: lazy(() => import('./change-sets/change-set-page')) },
  actions: [rollback, ...timedActions],
  widgets: { changeSetState: { Cell: StateCell } },
} satisfies ConsoleFeature;
