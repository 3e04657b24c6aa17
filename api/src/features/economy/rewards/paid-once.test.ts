import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { GRANT, newShopper } from '../../../../test/helpers/economy';
import { tally, times } from '../../../../test/helpers/player';
import { newApiKey } from '../../../../test/helpers/team';
import { packagePath } from '../../../core/paths';

const server = useServer({ sample: true, env: { MODULES: 'puzzle', RATE_LIMITS: 'off' } });
const newKey = async () => (await newApiKey(server, ['economy.grant'])).client;
const order = (player, requestId, amount = 10) => ({
  accountId: player.id,
  requestId,
  reward: { currencies: [{ currencyId: 'coins', amount }] },
});

test("an order is paid once, whichever key or member sends it, and a player's own ids stay apart", async () => {
  const [player, other] = [await newShopper(server), await newShopper(server)];
  const senders = [await newKey(), await newKey(), server.owner];
  const answers = await Promise.all(times(9, (index) => senders[index % 3].query(GRANT, order(player, 'order-1'))));
  expect(new Set(answers.map(({ grantReward }) => grantReward.id)).size).toBe(1);
  expect(await (await newKey()).error(GRANT, order(player, 'order-1', 11))).toMatchObject({ code: 'CONFLICT' });
  expect((await player.balances()).coins).toBe(10);

  await (await newKey()).query(GRANT, order(other, 'order-1'));
  expect((await other.balances()).coins).toBe(10);
  const hint = (requestId) =>
    `mutation { unlockHint(levelId: "level-01", hint: 2, requestId: "${requestId}") { __typename } }`;
  expect(await tally([player.raw(hint('order-1')), other.raw(hint('order-2'))])).toEqual({ OK: 2 });
  await server.owner.query(GRANT, order(other, 'order-2'));
  expect((await other.balances()).coins).toBe(20);
});

test('mail to everyone is sent once too', async () => {
  const SEND = 'mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "outage") { id } }';
  const input = { title: 'Sorry', body: 'Sorry', audience: { everyone: true }, reward: order({}).reward };
  const key = (await newApiKey(server, ['messages.write', 'economy.grant'])).client;
  expect(await key.query(SEND, { input })).toEqual(await server.owner.query(SEND, { input }));
});

test('orders from before the upgrade count, also those that were paid twice', async () => {
  const player = await newShopper(server);
  const key = await newKey();
  for (const requestId of ['old-1', 'old-2']) await key.query(GRANT, order(player, requestId));
  const statements = [
    'ALTER TABLE "IdempotencyRecord" DROP COLUMN payee',
    `INSERT INTO "IdempotencyRecord" ("actorId", "requestId", fingerprint, result, "accountId")
      SELECT 'another key', "requestId", fingerprint, result, "accountId" FROM "IdempotencyRecord" WHERE "requestId" = 'old-2'`,
    ...readFileSync(packagePath('prisma/migrations/20261230083000_paid_once/migration.sql'), 'utf8').split(';'),
  ];
  for (const statement of statements) if (statement.trim()) await server.db.$executeRawUnsafe(statement);

  for (const requestId of ['old-1', 'old-2']) await (await newKey()).query(GRANT, order(player, requestId));
  expect((await player.balances()).coins).toBe(20);
});
