import type { Feature } from '../../../hooks/feature';
import { AuditResolver } from './admin.resolver';
import { oldEntries } from './retention';

export { nameOfAction } from './action-names';
export { toAuditLogView } from './read-audit-log';

export const audit: Feature = {
  adminResolvers: [AuditResolver],
  background: [oldEntries],
};
