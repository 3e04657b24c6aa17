import { JOB_STATES, queued, statesAmong, type JobSource } from '../../../core/background';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

/** Those that are kept are no work, and those that are revoked are gone. */
export const appleGrantJobs: JobSource = {
  kind: 'appleToken',
  label: ['Sign in with Apple', 'Apple 登录'],
  permission: 'players.privacy',
  async list(reader, { states, limit }) {
    const grants = await reader.appleGrant.findMany({
      where: { state: { in: statesAmong(JOB_STATES, states) } },
      orderBy: { updatedAt: 'desc' },
      take: limit,
    });
    return grants.map(({ id, clientId, state, error, updatedAt, dueAt }) => ({
      ...{ id, error, updatedAt, createdAt: updatedAt },
      title: say('appleGrant', { clientId }),
      state: JOB_STATES[state as keyof typeof JOB_STATES],
      dueAt: state === 'RETRYING' ? dueAt : null,
    }));
  },
  retry: {
    permission: 'players.privacy',
    async run({ tx, now }, id) {
      const { count } = await tx.appleGrant.updateMany({ where: { id, state: 'FAILED' }, data: queued(now) });
      if (count === 0) throw new Refusal('CONFLICT', say('appleGrantNotFailed'));
    },
  },
};
