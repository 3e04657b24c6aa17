import { addTime, DAY } from '../../../core/clock';
import type { AttentionCheck } from '../../../hooks/feature';

/** A refused address stays refused, so an old failure stops asking for attention. */
const DAYS = 7;

export const failedEmail: AttentionCheck = {
  kind: 'failedEmail',
  permission: 'messages.read',
  async find({ db, clock }) {
    const queuedAt = { gte: addTime(clock.now(), -DAYS * DAY) };
    const count = await db.client.emailDelivery.count({ where: { state: 'FAILED', queuedAt } });
    if (count === 0) return null;
    return {
      severity: 'WARNING',
      count,
      text: [
        `${count} ${count === 1 ? 'email' : 'emails'} failed in the last ${DAYS} days`,
        `最近 ${DAYS} 天有 ${count} 封电子邮件发送失败`,
      ],
      path: '/email-deliveries?f.state=FAILED',
    };
  },
};
