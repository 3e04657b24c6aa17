export { MASK, maskPersonalText } from './masking';
export { pruneIdempotencyRecords } from './idempotency';
export { invoke, runCommand, runSystemCommand } from './run';
export type { Command, Invocation, Outcome, Run } from './types';
