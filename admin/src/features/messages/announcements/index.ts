import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { NewAnnouncementLink, StateCell } from './list-parts';

export default {
  pages: [
    {
      path: '/announcements/new',
      permission: 'messages.write',
      component: lazy(() => import('./new-announcement-page')),
    },
  ],
  detailPages: { Announcement: lazy(() => import('./announcement-page')) },
  slots: [{ type: 'Announcement', place: 'listActions', permission: 'messages.write', component: NewAnnouncementLink }],
  widgets: { announcementState: { Cell: StateCell } },
} satisfies ConsoleFeature;
