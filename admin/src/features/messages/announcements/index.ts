import { lazy } from 'react';
import { listLink, type ConsoleFeature } from '../../../console';
import { badgeCell } from '../../../fields';
import { announcementDetail } from './announcement-detail';

export default {
  pages: [
    {
      path: '/announcements/new',
      permission: 'messages.write',
      component: lazy(() => import('./new-announcement-page')),
    },
  ],
  details: [announcementDetail],
  slots: [
    listLink('Announcement', {
      to: '/announcements/new',
      label: { en: 'New announcement', zh: '新建公告' },
      permission: 'messages.write',
    }),
  ],
  widgets: { announcementState: { Cell: badgeCell({ LIVE: 'success', SCHEDULED: 'accent', OFF: 'warning' }) } },
} satisfies ConsoleFeature;
