import { graphql, withCastellan } from '../support/castellan.mjs';
import { ACCOUNT_ID, roll } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { compare } from '../support/two-sizes.mjs';

const PAGE = 50;
const STANDINGS = `query ($after: String, $aroundMe: Boolean) {
  scoreStandings(boardId: "races", first: ${PAGE}, after: $after, aroundMe: $aroundMe) {
    nodes { rank name tag score } mine { rank } totalCount
  }
}`;

/** Scores of every size with many ties, and their counts, as the server stores them. */
const crowd = (count) => `
  WITH added AS (
    INSERT INTO "Score" (id, "periodId", "accountId", score, merit, counted, "postedAt")
    SELECT p.id || '.' || account, p.id, account, score, score, score, now()
    FROM "ScorePeriod" p, (
      SELECT ${ACCOUNT_ID} AS account, ${roll(1, 2 ** 20)} >> (n % 12)::int AS score
      FROM generate_series(1, ${count}::bigint) n ORDER BY 1) crowd
    RETURNING "periodId", merit
  )
  INSERT INTO "StandingCount" AS c (board, depth, prefix, count)
  SELECT "periodId", d, merit >> (8 * d), sum(ties)
  FROM (SELECT "periodId", merit, count(*) AS ties FROM added GROUP BY 1, 2) scores, generate_series(0, 6) d GROUP BY 1, 2, 3
  ON CONFLICT (board, depth, prefix) DO UPDATE SET count = c.count + EXCLUDED.count`;

export default function scoreBoards(options) {
  return withPostgres(options, (serverUrl) =>
    withBoard(serverUrl, Math.ceil(options.accounts / 10), (small) =>
      withBoard(serverUrl, options.accounts, async (large) => {
        const results = [];
        for (const name of Object.keys(small.cases)) results.push(await compare(name, [small, large], options));
        return results;
      }),
    ),
  );
}

async function newPlayerOnBoard(url, admin) {
  await admin(`mutation {
    createCurrency(input: { id: "medals", name: "Medals" }) { id }
    createScoreBoard(input: {
      id: "races", name: "Races", period: WEEK, clientsMayPost: true
      rewards: [{ upToRank: 100, reward: { currencies: [{ currencyId: "medals", amount: 1 }] } }]
    }) { id }
    publish(note: "A board", acceptWarnings: true) { version }
  }`);
  const { signInWithDevice } = await graphql(`${url}/graphql`)(
    `mutation { signInWithDevice(deviceSecret: "${crypto.randomUUID()}") { token } }`,
  );
  const player = graphql(`${url}/graphql`, signInWithDevice.token);
  await player('mutation { postScore(boardId: "races", score: 5000) { score } }');
  return player;
}

function withBoard(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl, settings: { MODULES: 'none' } }, ({ url, admin }) =>
      withSql(databaseUrl, async (run) => {
        const player = await newPlayerOnBoard(url, admin);
        await run(crowd(count - 1));
        await run('VACUUM ANALYZE "Score", "StandingCount"');
        const [deep] = await run(`SELECT merit::float8, sequence::float8 FROM "Score"
          ORDER BY "periodId", -"Score".merit, "Score".sequence OFFSET ${Math.floor(count * 0.8)} LIMIT 1`);
        const after = Buffer.from(JSON.stringify([deep.merit, deep.sequence])).toString('base64url');
        async function read(variables) {
          const { nodes, mine, totalCount } = (await player(STANDINGS, variables)).scoreStandings;
          if (!mine || nodes.length !== PAGE || totalCount !== count) throw new Error('The board is incomplete.');
        }
        const cases = {
          'first page and my rank': {},
          '80% down and my rank': { after },
          'around me': { aroundMe: true },
        };
        return work({ count, read, cases });
      }),
    ),
  );
}
