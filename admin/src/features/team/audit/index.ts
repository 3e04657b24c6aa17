import { tablePanel, type ConsoleFeature } from '../../../console';
import { AuditTarget } from './audit-target';

const StaffActivity = tablePanel({
  query: 'auditLogs',
  by: 'staffId',
  title: { en: 'Changes and sign-ins', zh: '变更与登录记录' },
});

export default {
  widgets: { auditTarget: { Cell: AuditTarget, reads: ['targetType', 'accountId'] } },
  slots: [{ type: 'Staff', place: 'detail', permission: 'audit.read', component: StaffActivity }],
} satisfies ConsoleFeature;
