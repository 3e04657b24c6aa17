import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import { readTeamPolicy } from '../policy';

export const oldEntries: Retention = {
  name: 'audit retention',
  table: 'AuditLog',
  keptFor: async (reader) => (await readTeamPolicy(reader)).auditRetentionDays * DAY,
  since: 'at',
};
