import { lazy } from 'react';
import { listLink, type ConsoleFeature } from '../../../console';
import { Amounts } from './amounts';
import { GiftRepairCard, OverlayRepairCard, ReleaseRepairCard } from './entry-points';
import { repairDetail } from './repair-detail';
import { StateBadge } from './state-badge';

export default {
  pages: [{ path: '/repairs/new', permission: 'repairs.read', component: lazy(() => import('./plan/plan-page')) }],
  details: [repairDetail],
  slots: [
    listLink('Repair', { to: '/repairs/new', label: { en: 'New repair', zh: '新建修复' } }),
    { type: 'Release', place: 'detail', permission: 'repairs.read', component: ReleaseRepairCard },
    { type: 'Mail', place: 'detail', area: 'side', permission: 'repairs.read', component: GiftRepairCard },
    { type: 'GiftCode', place: 'detail', area: 'side', permission: 'repairs.read', component: GiftRepairCard },
    { type: 'Campaign', place: 'detail', area: 'side', permission: 'repairs.read', component: OverlayRepairCard },
    { type: 'Experiment', place: 'detail', area: 'side', permission: 'repairs.read', component: OverlayRepairCard },
    { type: 'ChangeSet', place: 'detail', permission: 'repairs.read', component: OverlayRepairCard },
  ],
  widgets: { amounts: { Cell: Amounts, wholeList: true }, repairState: { Cell: StateBadge } },
} satisfies ConsoleFeature;
