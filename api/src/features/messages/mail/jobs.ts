import type { JobSource, JobState } from '../../../core/background';
import type { Command } from '../../../core/command';
import type { Mail, Prisma } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { countOf } from '../../../core/text';
import type { AttentionCheck } from '../../../hooks/feature';
import { MAX_FAILED_TRIES, NO_FAILURE } from './delivery-failures';

const GIVEN_UP = { finishedAt: null, failedTries: { gte: MAX_FAILED_TRIES } };

const whereIn = (now: Date): Record<JobState, Prisma.MailWhereInput> => ({
  WAITING: { finishedAt: null, sendAt: { gt: now } },
  RUNNING: { finishedAt: null, sendAt: { lte: now }, failedTries: 0 },
  RETRYING: { finishedAt: null, failedTries: { gt: 0, lt: MAX_FAILED_TRIES } },
  FAILED: GIVEN_UP,
  DONE: { finishedAt: { not: null }, recalledAt: null },
});

function stateOf({ finishedAt, failedTries, sendAt }: Omit<Mail, 'pendingAccountIds'>, now: Date): JobState {
  if (finishedAt) return 'DONE';
  if (failedTries > 0) return failedTries < MAX_FAILED_TRIES ? 'RETRYING' : 'FAILED';
  return sendAt > now ? 'WAITING' : 'RUNNING';
}

async function resumeDelivery(command: Command, id: string): Promise<void> {
  const { count } = await command.tx.mail.updateMany({ where: { id, ...GIVEN_UP }, data: NO_FAILURE });
  if (count === 0) throw new Refusal('CONFLICT', say('deliveryNotFailed'));
  command.describe({ targetType: 'Mail', targetId: id });
}

export const mailJobs: JobSource = {
  kind: 'mail',
  label: ['In-game mail', '游戏内邮件'],
  permission: 'messages.read',
  async list(reader, { states, limit, now }) {
    const mails = await reader.mail.findMany({
      where: { automatic: false, OR: states.map((state) => whereIn(now)[state]) },
      orderBy: { sequence: 'desc' },
      take: limit,
      omit: { pendingAccountIds: true },
    });
    return mails.map((mail) => {
      const { id, title, deliveredCount: done, plannedCount, failedAt, createdAt, finishedAt } = mail;
      const state = stateOf(mail, now);
      const total = finishedAt ? done : Math.max(done, plannedCount);
      return {
        ...{ id, title, state, createdAt, path: `/mails/${id}` },
        progress: mail.audience === 'EVERYONE' ? undefined : { done, total },
        attempts: mail.failedTries || undefined,
        error: mail.failure,
        updatedAt: finishedAt ?? failedAt ?? createdAt,
        dueAt: state === 'WAITING' ? mail.sendAt : mail.retryAt,
      };
    });
  },
  retry: { permission: 'messages.write', run: resumeDelivery },
};

export const stalledMail: AttentionCheck = {
  kind: 'stalledMail',
  permission: 'messages.read',
  async find({ db }) {
    const count = await db.client.mail.count({ where: GIVEN_UP });
    if (count === 0) return null;
    const text: [string, string] = [
      `${countOf(count, 'in-game mail')} not fully delivered`,
      `${count} 封游戏内邮件投递中断`,
    ];
    return { severity: 'DANGER', count, text, path: '/jobs?f.kind=mail&f.state=FAILED' };
  },
};
