import { inProject } from './lib/project.mjs';
import { npm } from './lib/run.mjs';
import { ensure, everything } from './lib/steps.mjs';

await ensure(everything);
if (!npm(['run', 'cypress', '--', ...process.argv.slice(2)], { cwd: inProject('e2e') })) process.exit(1);
