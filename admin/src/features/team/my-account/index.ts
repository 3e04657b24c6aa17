import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';

export const RequiredEnrolment = lazy(() => import('./required-enrolment'));

export default {
  pages: [{ path: '/my-account', component: lazy(() => import('./my-account-page')) }],
} satisfies ConsoleFeature;
