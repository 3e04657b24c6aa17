export { searchTextOf } from './audit';
export { Batches, type Plan } from './batches';
export { MASK, maskPersonalText } from './masking';
export { expiredRequestRecords, settleRequest } from './idempotency';
export { ownersIn, selectLinked, type PlayerLinks } from './player-links';
export { invoke, runCommand, runSystemCommand } from './run';
export { lockRecord, requireAsShown } from './shown';
export { trigger, type Reactions } from './triggers';
export type { Command, Invocation, Outcome, Run } from './types';
