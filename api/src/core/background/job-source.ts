import type { Command } from '../command';
import type { Tx } from '../database';
import type { Message } from '../messages';
import type { Permission } from '../permissions';
import type { Services } from '../services';
import type { Translated } from '../text';

/** RETRYING will be tried again by itself. FAILED will not, and needs a person. */
export type JobState = 'WAITING' | 'RUNNING' | 'RETRYING' | 'DONE' | 'FAILED';

/** One piece of background work. Its text holds no secret, and no email or IP address. */
export interface Job {
  /** Unique within its kind. */
  id: string;
  title: string | Message;
  state: JobState;
  progress?: { done: number; total: number };
  attempts?: number;
  error?: string | Message | null;
  createdAt: Date;
  /** When it last moved: finished, failed or made progress. */
  updatedAt: Date;
  /** When it starts, or is tried again. */
  dueAt?: Date | null;
  /** The console's page for it, such as `/releases/12`. */
  path?: string;
}

export interface JobQuery {
  /** Only jobs in these states are wanted. Others that come back are dropped, but use up `limit`. */
  states: JobState[];
  limit: number;
  now: Date;
}

/** What a chore works through, for the jobs page, the count of failed jobs and the metrics. */
export interface JobSource {
  /** Such as `email`. */
  kind: string;
  label: Translated;
  /** Needed to see these jobs. */
  permission: Permission;
  /** Newest first. */
  list(reader: Tx, query: JobQuery): Promise<Job[]>;
  /** Offered for a FAILED job. `run` refuses one that has moved on. */
  retry?: { permission: Permission; run(command: Command, id: string, services: Services): Promise<unknown> };
}

/** Of a feature's own states, those that stand for one of the wanted ones. */
export function statesAmong<State extends string>(meanings: Record<State, JobState>, wanted: JobState[]): State[] {
  return (Object.keys(meanings) as State[]).filter((state) => wanted.includes(meanings[state]));
}
