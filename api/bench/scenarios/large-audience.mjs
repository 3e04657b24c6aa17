import { prepareCampaigns, reprice, startCampaign } from '../support/campaigns.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { generateHistory } from '../support/history.mjs';
import { generatePlayers } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { timed } from '../support/two-sizes.mjs';

const METRICS = ['PURCHASED', 'RETAINED_DAY_1', 'LEVELS_CLEARED'];
/** A result is kept for 45 seconds from the start of its count, and must be under a minute old. */
const TARGET_MS = 15_000;
const SIZE = '{ segmentSize(segmentId: "segment-0") { sampled } }';
const RESULT = 'query ($id: ID!) { experiment(id: $id) { players } }';

const enrolEveryone = (id) => `
  INSERT INTO "Enrolment" SELECT id, '${id}', hashtext(id) & 1, now() - interval '30 days' FROM "Account"`;

async function timeResult(server, run, metric, at, accounts) {
  await reprice(server, at);
  const id = await startCampaign(server, { metric });
  await run(enrolEveryone(id));
  await run('VACUUM ANALYZE "Enrolment"');
  const ms = await timed(async () => {
    const { players } = (await server.admin(RESULT, { id })).experiment;
    if (players !== accounts) throw new Error(`The experiment counts ${players} players, not ${accounts}.`);
  });
  return { name: `Result by ${metric}`, ms: Math.round(ms), target: TARGET_MS, met: ms <= TARGET_MS };
}

export default function largeAudience({ accounts, ...options }) {
  async function measure(server, run) {
    await generatePlayers(run, accounts);
    await generateHistory(run, accounts);
    // The overview would otherwise be counting them for minutes.
    await run('TRUNCATE "RollUpQueue"');
    await run('VACUUM ANALYZE');
    await prepareCampaigns(server);
    const results = [{ name: 'Size of a segment', ms: Math.round(await timed(() => server.admin(SIZE))) }];
    for (const [at, metric] of METRICS.entries()) results.push(await timeResult(server, run, metric, at, accounts));
    return results;
  }
  return withPostgres(options, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) =>
      withCastellan({ databaseUrl, args: ['--sample'] }, (server) =>
        withSql(databaseUrl, (run) => measure(server, run)),
      ),
    ),
  );
}
