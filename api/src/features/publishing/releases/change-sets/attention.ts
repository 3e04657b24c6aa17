import type { Job, JobSource, JobState } from '../../../../core/background';
import type { ChangeSet, ChangeSetState } from '../../../../core/database';
import { countOf } from '../../../../core/text';
import type { Translated } from '../../../../graphql/directives/decorators';
import type { AttentionCheck, Concern } from '../../../../hooks/feature';
import { holdsOf, OPEN, pathOf } from './change-set';

function inState(
  kind: string,
  state: ChangeSetState,
  severity: Concern['severity'],
  text: (count: number) => Translated,
): AttentionCheck {
  return {
    kind,
    permission: 'content.read',
    async find({ db }) {
      const where = { ...OPEN, state, campaignId: null };
      const [first, ...more] = await db.client.changeSet.findMany({ where, select: { id: true } });
      if (!first) return null;
      const count = more.length + 1;
      return { severity, count, text: text(count), path: count === 1 ? pathOf(first) : '/change-sets' };
    },
  };
}

export const awaitingApproval = inState('awaitingApproval', 'AWAITING_APPROVAL', 'WARNING', (count) => [
  `${countOf(count, 'release')} waiting for approval`,
  `${count} 个版本等待批准`,
]);

export const heldChangeSets = inState('heldChangeSets', 'HELD', 'DANGER', (count) => [
  `${countOf(count, 'change set')} held back`,
  `${count} 个变更集被暂停`,
]);

const JOB_STATES: Partial<Record<ChangeSetState, JobState>> = {
  SCHEDULED: 'WAITING',
  HELD: 'FAILED',
  PUBLISHED: 'DONE',
};

function toJob(set: ChangeSet): Job {
  const { id, note, createdAt, closedAt, publishAt } = set;
  const [state, error] = [JOB_STATES[set.state] ?? 'WAITING', holdsOf(set)[0]?.message];
  return {
    id,
    title: note,
    state,
    error,
    createdAt,
    updatedAt: closedAt ?? createdAt,
    dueAt: publishAt,
    path: pathOf(set),
  };
}

export const scheduledReleases: JobSource = {
  kind: 'scheduledRelease',
  label: ['Scheduled release', '定时发布'],
  permission: 'content.read',
  async list(reader, { states, limit }) {
    const wanted = Object.entries(JOB_STATES).flatMap(([state, job]) =>
      states.includes(job) ? [state as ChangeSetState] : [],
    );
    const where = { publishAt: { not: null }, state: { in: wanted } };
    return (await reader.changeSet.findMany({ where, orderBy: { sequence: 'desc' }, take: limit })).map(toJob);
  },
};
