import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';

export const RETENTION_DAYS = 90;

export const oldEmails: Retention = {
  name: 'old emails',
  table: 'EmailDelivery',
  keptFor: RETENTION_DAYS * DAY,
  since: 'queuedAt',
};
