// Records what this release promises, for the `compatibility` check to hold later changes to.
import { fail, say } from './lib/project.mjs';
import { ensure, prismaClient } from './lib/steps.mjs';

await ensure([prismaClient]);
const { rewriteBaseline } = await import('./compatibility/baseline.mjs');
const { BASELINE_FOLDER, currentBaseline } = await import('./compatibility/current.mjs');

const current = await currentBaseline();
const { refused, accepted } = rewriteBaseline(BASELINE_FOLDER, current);
if (refused.length > 0) {
  fail(`${refused.join('\n')}

The baseline stays as it was. Undo these changes, or announce them with a new major version in package.json
(a new minor one before 1.0). No version allows a change to the released migrations.`);
}
if (accepted.length > 0) say(`Put these breaking changes in the release notes:\n${accepted.join('\n')}\n`);
say(`api/test/baseline/ now describes version ${current.version}.`);
