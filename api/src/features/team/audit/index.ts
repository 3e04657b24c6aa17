import type { Feature } from '../../../hooks/feature';
import { AuditResolver } from './admin.resolver';
import { pruneAuditLog } from './retention';

export { toAuditLogView } from './read-audit-log';

export const audit: Feature = {
  adminResolvers: [AuditResolver],
  start: (services) => services.housekeeping.add('audit retention', () => pruneAuditLog(services)),
};
