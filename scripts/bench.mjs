import { ensure, everything } from './lib/steps.mjs';

await ensure(everything);
await import('../api/bench/run.mjs');
