import { say } from '../../../scripts/lib/project.mjs';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { columns, compare, timed } from '../support/two-sizes.mjs';
import { generatePlayers } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';

const BOARD = `query ($board: Board!, $after: String) {
  leaderboard(board: $board, after: $after) { nodes { rank name score } mine { rank } totalCount catchingUp }
}`;
const SPREAD = 'hashtext(id) & 2147483647';

export default function leaderboards(options) {
  return withPostgres(options, (serverUrl) =>
    withBoards(serverUrl, Math.ceil(options.accounts / 10), (small) =>
      withBoards(serverUrl, options.accounts, async (large) => {
        const results = [];
        for (const name of Object.keys(small.cases)) results.push(await compare(name, [small, large], options));
        for (const [name, refresh] of Object.entries(small.refreshes)) {
          const times = [await timed(refresh), await timed(large.refreshes[name])];
          results.push({ name, ...columns([small, large], times) });
        }
        return results;
      }),
    ),
  );
}

/** The generator gives each account one character on average. */
async function generateCharacters(run, count) {
  await generatePlayers(run, count);
  await run(`UPDATE "Character" SET kills = (${SPREAD}) >> (11 + level % 20)`);
  await run(`INSERT INTO "CharacterSheet" ("characterId", equipment, skills, tiers, "ownedOutfitIds")
    SELECT id, '[{"slotId": "body", "itemId": "jade-jerkin.fine.noon"}]', '[]',
      jsonb_build_array(jsonb_build_object('lineId', 'rank', 'tier', 1 + (${SPREAD}) % 100)), '{}' FROM "Character"`);
}

async function newPlayer(url) {
  const { signInWithDevice } = await graphql(`${url}/graphql`)(
    `mutation { signInWithDevice(deviceSecret: "${crypto.randomUUID()}") { token } }`,
  );
  const player = graphql(`${url}/graphql`, signInWithDevice.token);
  await player('mutation { createCharacter(input: { name: "Newcomer" }) { id } }');
  return player;
}

function withBoards(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl, args: ['--sample'] }, ({ url, admin }) =>
      withSql(databaseUrl, async (run) => {
        await generateCharacters(run, count);
        const player = await newPlayer(url);
        const read = async (variables) => {
          const { leaderboard } = await player(BOARD, variables);
          if (leaderboard.catchingUp) return read(variables);
          if (!leaderboard.mine || leaderboard.nodes.length === 0) throw new Error('The leaderboard is incomplete.');
        };
        const built = await timed(() => read({ board: 'LEVEL' }));
        say(`Ranked the characters of ${count} players in ${Math.round(built / 1000)} s`);
        await run('VACUUM ANALYZE');
        return work({ count, read, cases: await casesOf(run, count), refreshes: refreshesOf(run, admin, read) });
      }),
    ),
  );
}

async function casesOf(run, count) {
  const [deep] = await run(`SELECT score, "characterId" FROM "Standing" WHERE board = 'KILLS'
    ORDER BY score DESC OFFSET ${Math.floor(count * 0.8)} LIMIT 1`);
  const after = Buffer.from(JSON.stringify([Number(deep.score), deep.characterId])).toString('base64url');
  return {
    'level, first page and my rank': { board: 'LEVEL' },
    'combat power, first page and my rank': { board: 'COMBAT_POWER' },
    'kills, 80% down and my rank': { board: 'KILLS', after },
  };
}

function refreshesOf(run, admin, read) {
  return {
    async 'up to 1,000 kills, and their refresh'() {
      await run('UPDATE "Character" SET kills = kills + 1 WHERE id IN (SELECT id FROM "Character" LIMIT 1000)');
      await run(`UPDATE "LeaderboardState" SET "refreshedAt" = "refreshedAt" - interval '2 minutes'`);
      await read({ board: 'KILLS' });
    },
    async 'a publish of new weights, and its refresh'() {
      const { revision } = (await admin('{ combatPowerWeights { revision } }')).combatPowerWeights;
      await admin(`mutation {
        updateCombatPowerWeights(revision: ${revision}, input: { attack: 5 }) { id }
        publish(note: "New weights") { version }
      }`);
      await read({ board: 'COMBAT_POWER' });
    },
  };
}
