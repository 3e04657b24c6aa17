export { isOnHold, readsHold } from './hold';
export { Housekeeping } from './housekeeping';
export { statesAmong, type Job, type JobSource, type JobState } from './job-source';
export {
  CANCELLATION,
  emptyOutbox,
  isCancellable,
  JOB_STATES,
  MAX_TRIES,
  queued,
  type Attempt,
  type Carrier,
} from './outbox';
export { deleteInChunks, prune, type Retention } from './retention';
export type { BackgroundWork, Chore, HeldWork } from './work';
export { workThrough } from './work-through';
