import { prepareCampaigns, reprice, startCampaign } from '../support/campaigns.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { generatePlayers } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { columns, timed } from '../support/two-sizes.mjs';

const FEW = 1000;
const STARTS_PER_ROUND = 10;
const TARGET = 1.2;
const END = 'mutation ($id: ID!) { endCampaign(id: $id, reason: "Benchmark") { id } }';

async function timeStart(server) {
  await reprice(server, 0);
  let id;
  const time = await timed(async () => (id = await startCampaign(server, { segmentId: 'segment-0', percent: 50 })));
  await server.admin(END, { id });
  return time;
}

async function measure(sides, { rounds }) {
  const times = sides.map(() => []);
  for (let start = -STARTS_PER_ROUND; start < rounds * STARTS_PER_ROUND; start++) {
    for (const [at, side] of sides.entries()) {
      const time = await timeStart(side);
      if (start >= 0) times[at].push(time);
    }
  }
  const medians = times.map(median);
  const ratio = Number((medians[1] / medians[0]).toFixed(2));
  return [{ name: 'startCampaign', ...columns(sides, medians), ratio, target: TARGET, met: ratio <= TARGET }];
}

export default function campaignStart(options) {
  return withPostgres(options, (serverUrl) => {
    const withPlayers = (count, work) =>
      withScratchDatabase(serverUrl, (databaseUrl) =>
        withCastellan({ databaseUrl }, async (server) => {
          await withSql(databaseUrl, async (run) => {
            await generatePlayers(run, count);
            // The overview would otherwise be counting them for minutes.
            await run('TRUNCATE "RollUpQueue"');
          });
          await prepareCampaigns(server);
          return work({ ...server, count });
        }),
      );
    return withPlayers(FEW, (few) => withPlayers(options.accounts, (many) => measure([few, many], options)));
  });
}
