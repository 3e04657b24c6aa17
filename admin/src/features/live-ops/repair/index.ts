import { lazy } from 'react';
import type { ConsoleFeature } from '../../../console';
import { Amounts } from './amounts';
import { MailRepairCard, NewRepairButton, ReleaseRepairCard } from './entry-points';
import { RepairPage } from './repair-page';
import { StateBadge } from './state-badge';

export default {
  pages: [{ path: '/repairs/new', permission: 'repairs.read', component: lazy(() => import('./plan/plan-page')) }],
  detailPages: { Repair: RepairPage },
  slots: [
    { type: 'Repair', place: 'listActions', component: NewRepairButton },
    { type: 'Release', place: 'detail', permission: 'repairs.read', component: ReleaseRepairCard },
    { type: 'Mail', place: 'detail', area: 'side', permission: 'repairs.read', component: MailRepairCard },
  ],
  widgets: { amounts: { Cell: Amounts, wholeList: true }, repairState: { Cell: StateBadge } },
} satisfies ConsoleFeature;
