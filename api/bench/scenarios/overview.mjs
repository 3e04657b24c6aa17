import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../../scripts/lib/project.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { generateHistory } from '../support/history.mjs';
import { generatePlayers } from '../support/players.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { compareSizes } from '../support/sizes.mjs';

const TARGET = 1.25;
const FIGURES = `query ($days: Int) {
  dayRange(days: $days) { from to today timeZone }
  playerFigures(days: $days) { day players newPlayers returnedDay1 returnedDay7 }
  currencyFlows(days: $days) { currencyId name days { day earned spent } causes { cause earned spent } }
  bestSellers(days: $days) { mallPriceId name published currencyId currencyName sold paid }
  releaseMarks(days: $days) { day version note count }
}`;
const OTHERS = [
  '{ levelFunnel { levelId level answer started cleared hinted wrongAnswers } }',
  '{ attention { kind severity en zh path since } }',
  '{ playersOnline }',
  '{ hasDemoData }',
];

/** What the console sends when the page opens. */
const open = (admin, days) => Promise.all([admin(FIGURES, { days }), ...OTHERS.map((query) => admin(query))]);

export default function overview(options) {
  const { accounts, rounds } = options;
  return withPostgres(options, (serverUrl) =>
    withGame(serverUrl, Math.ceil(accounts / 100), (small) =>
      withGame(serverUrl, accounts, async (large) => {
        const results = [];
        for (const days of [7, 30, 90]) {
          const figures = await compareSizes([small, large], rounds, TARGET, ({ admin }) => open(admin, days));
          results.push({ name: `Open the overview, ${days} days`, ...figures });
        }
        say(`Load average: ${loadavg()[0].toFixed(1)}`);
        return results;
      }),
    ),
  );
}

/** The records pass through the triggers and the server's own roll-up, as real ones do. */
function withGame(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl, args: ['--sample'] }, async ({ admin }) => {
      await withSql(databaseUrl, async (run) => {
        const started = performance.now();
        await generatePlayers(run, count);
        await generateHistory(run, count);
        while ((await run('SELECT FROM "RollUpQueue" ORDER BY id LIMIT 1')).length > 0) await sleep(500);
        await run('VACUUM ANALYZE');
        say(`Generated and counted ${count} players in ${Math.round((performance.now() - started) / 1000)} s`);
      });
      const { levelFunnel } = await admin(OTHERS[0]);
      const counted = levelFunnel.reduce((sum, { started }) => sum + started, 0);
      if (counted !== count) throw new Error(`The funnel counts ${counted} players, not ${count}.`);
      return work({ count, admin });
    }),
  );
}
