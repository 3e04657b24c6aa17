import { ACCOUNT_ID, pick, roll } from './players.mjs';

const LEVEL_ID = (number) => `'level-' || lpad((${number})::text, 2, '0')`;
const OFFER = pick(54, ['three-lives', 'ten-lives', 'daily-lives', 'life-potion', 'grand-elixir']);
const CAUSE = pick(53, ['BATTLE', 'PURCHASE', 'HINT', 'LEVEL_CLEAR', 'MAIL']);

/** Gives each player of `generatePlayers` a sitting, a level and a ledger entry in the last 90 days, and a fifth a purchase. */
export async function generateHistory(run, count) {
  const players = `generate_series(1::bigint, ${count}) n,
    LATERAL (SELECT now() - (600 + ${roll(50, 90 * 86_400)}) * interval '1 second' AS at) moment`;
  await run(`INSERT INTO "ActivePeriod" ("accountId", "startedAt", "endedAt")
    SELECT ${ACCOUNT_ID}, at, at + interval '10 minutes' FROM ${players}`);
  await run(`INSERT INTO "LevelRecord" ("accountId", "levelId", attempts, "wrongAnswers", "firstAttemptAt", "firstClearedAt")
    SELECT ${ACCOUNT_ID}, ${LEVEL_ID(`1 + ${roll(51, 30)}`)}, 2, 1, at, at FROM ${players}`);
  await run(`INSERT INTO "LedgerEntry"
      (id, at, "accountId", "characterId", "currencyId", amount, "balanceAfter", cause, "releaseVersion")
    SELECT 'entry' || n, at, ${ACCOUNT_ID}, '', ${pick(52, ['coins', 'lives'])}, 5, 5, ${CAUSE}, 2 FROM ${players}`);
  await run(`INSERT INTO "Purchase" (id, at, "accountId", "mallPriceId", quantity, "currencyId", paid, goods, "releaseVersion")
    SELECT 'purchase' || n, at, ${ACCOUNT_ID}, ${OFFER}, 1, 'coins', 5, '{}', 2 FROM ${players} WHERE n % 5 = 0`);
}
