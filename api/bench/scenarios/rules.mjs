import { loadavg } from 'node:os';
import { inProject, say } from '../../../scripts/lib/project.mjs';
import { withCastellan } from '../support/castellan.mjs';
import { openShop, operationsOf } from '../support/economy.mjs';
import { compareRates, median } from '../support/figures.mjs';
import { loadGraphQL } from '../support/graphql-load.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';
import { NEW_ID } from '../support/wrk.mjs';

const CLIENTS = 32;
const PLAYERS = 2000;
const WARM_UP_SECONDS = 2;
const TARGET = 0.8;

const settings = { CONTENT_DIR: inProject('api/bench/studio'), RULES_DIR: inProject('api/bench/studio') };
const STAGE = { id: 'first', cost: 10, reward: { currencies: [{ currencyId: 'lives', amount: 5 }] } };
const CLEAR_STAGE = `mutation ClearStage($requestId: ID!) {
  clearStage(stageId: "${STAGE.id}", stars: 3, requestId: $requestId) { clears }
}`;

/** A studio's rule against the built-in purchase. Both spend and reward, and the rule also reads and writes its state. */
export default function rules(options) {
  return withPostgres({ ...options, durable: true }, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) =>
      withCastellan({ databaseUrl, settings }, (server) => measure(server, databaseUrl, options)),
    ),
  );
}

async function measure(server, databaseUrl, { rounds, seconds }) {
  await server.admin('mutation ($input: CreateStageInput!) { createStage(input: $input) { id } }', { input: STAGE });
  const shop = await openShop(server, PLAYERS);
  const purchase = { ...operationsOf(shop).find(({ name }) => name === 'purchase'), runs: [] };
  const clearStage = {
    ...{ name: 'clearStage', path: '/graphql', query: CLEAR_STAGE, expected: '"clears":', runs: [] },
    callers: shop.players.map(({ token }) => ({ token, variables: { requestId: NEW_ID } })),
  };
  const load = (side, duration) => loadGraphQL(server.url, side, { connections: CLIENTS, seconds: duration });

  const sides = [purchase, clearStage];
  for (const side of sides) await load(side, WARM_UP_SECONDS);
  await withSql(databaseUrl, (run) => run('VACUUM ANALYZE'));
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides) side.runs.push(await load(side, seconds));
  }
  say((await server.cli('doctor')).stdout.trim());
  say(`Load average: ${loadavg()[0].toFixed(1)}`);
  const [own, builtIn] = [clearStage, purchase].map(({ runs }) => runs.map(({ rate }) => rate));
  return [
    {
      name: clearStage.name,
      'req/s': Math.round(median(own)),
      'p99, ms': Math.round(median(clearStage.runs.map(({ p99 }) => p99))),
      'purchase req/s': Math.round(median(builtIn)),
      ...compareRates(own, builtIn, TARGET),
    },
  ];
}
