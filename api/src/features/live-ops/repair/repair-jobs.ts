import type { JobSource, JobState } from '../../../core/background';
import type { RepairState } from '../../../core/database';
import { errorOf } from './read-repairs';
import { resumeRepair } from './start-repair';

const JOB_STATES: Record<RepairState, JobState[]> = {
  RUNNING: ['RUNNING', 'RETRYING'],
  STOPPED: ['WAITING'],
  FAILED: ['FAILED'],
  DONE: ['DONE'],
};

export const repairJobs: JobSource = {
  kind: 'repair',
  label: ['Repair', '事故修复'],
  permission: 'repairs.read',
  async list(reader, { states, limit }) {
    const wanted = (Object.keys(JOB_STATES) as RepairState[]).filter((state) =>
      JOB_STATES[state].some((jobState) => states.includes(jobState)),
    );
    const repairs = await reader.repair.findMany({
      where: { state: { in: wanted } },
      orderBy: { sequence: 'desc' },
      take: limit,
    });
    return repairs.map((repair) => {
      const { id, title, state, attempts, createdAt, updatedAt, dueAt, doneCount, playerCount } = repair;
      const isRetrying = state === 'RUNNING' && attempts > 0;
      return {
        ...{ id, title, attempts, createdAt, updatedAt },
        error: errorOf(repair),
        state: isRetrying ? 'RETRYING' : state === 'STOPPED' ? 'WAITING' : state,
        progress: { done: doneCount, total: playerCount },
        dueAt: isRetrying ? dueAt : null,
        path: `/repairs/${id}`,
      };
    });
  },
  retry: { permission: 'repairs.run', run: resumeRepair },
};
