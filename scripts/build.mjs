// `npm run build` builds everything; `npm run build -- server` leaves out the console.
import { ensure, everything, prismaClient, server } from './lib/steps.mjs';

await ensure(process.argv[2] === 'server' ? [prismaClient, server] : everything);
