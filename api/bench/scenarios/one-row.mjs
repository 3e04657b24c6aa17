import { graphql, withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { importLevels, levelsCsv } from '../support/levels.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const [SMALL, LARGE] = [5000, 50_000];
const TARGET = 1.5;
const WARM_UP = 10;
const CHANGES_PER_ROUND = 6;

const EDIT = `mutation ($id: ID!, $revision: Int!, $hint1: String!) {
  updateLevel(id: $id, revision: $revision, input: { hint1: $hint1 }) { id }
}`;
const REVIEW = '{ pendingChanges { totalCount fingerprint errors { message } warnings { message } needsApproval } }';
const SNAPSHOT = 'query ($since: Int) { contentSnapshot(since: $since) { version hash full tables removed } }';

/** Changes one row, and answers the processor time of each step that follows. */
async function changeOneRow({ url, admin, cpuMs }, number) {
  const costs = {};
  async function step(name, work) {
    const before = cpuMs();
    const result = await work();
    costs[name] = cpuMs() - before;
    return result;
  }
  await admin(EDIT, { id: `level-${number}`, revision: 1, hint1: 'Changed' });
  await step('Review', () => admin(REVIEW));
  const { publish } = await step('Publish', () => admin('mutation { publish(note: "One row") { version } }'));
  await step('Snapshot since the live version', () => graphql(`${url}/graphql`)(SNAPSHOT, { since: publish.version }));
  const delta = await step('Delta', async () =>
    (await fetch(`${url}/content/snapshot?since=${publish.version - 1}`)).json(),
  );
  if (delta.full || delta.tables.levels.length !== 1) throw new Error('The delta is not the one row.');
  return costs;
}

function withLevels(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl }, async (server) => {
      await importLevels(server, levelsCsv(count), count);
      return work(server);
    }),
  );
}

async function compare(servers, { rounds }) {
  const runs = servers.map(() => []);
  for (let number = 1; number <= WARM_UP + rounds * CHANGES_PER_ROUND; number++) {
    for (const [index, server] of servers.entries()) runs[index].push(await changeOneRow(server, number));
  }
  return Object.keys(runs[0][0]).map((name) => {
    const [small, large] = runs.map((costs) => median(costs.slice(WARM_UP).map((cost) => cost[name])));
    return {
      name,
      'ms at 5,000': Number(small.toFixed(1)),
      'ms at 50,000': Number(large.toFixed(1)),
      ratio: Number((large / small).toFixed(2)),
      target: TARGET,
      met: large / small <= TARGET,
    };
  });
}

export default function oneRow(options) {
  return withPostgres(options, (serverUrl) =>
    withLevels(serverUrl, SMALL, (small) => withLevels(serverUrl, LARGE, (large) => compare([small, large], options))),
  );
}
