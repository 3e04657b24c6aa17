import { ensure, prismaClient, server } from './lib/steps.mjs';

await ensure([prismaClient, server]);
await import('../api/bench/run.mjs');
