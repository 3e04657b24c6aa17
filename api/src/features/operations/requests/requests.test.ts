import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { ADJUST } from '../../../../test/helpers/economy';
import { newGuest, times } from '../../../../test/helpers/player';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

const settle = async ({ requestId }, client = server.owner) =>
  (await client.query(`mutation { settleRequest(lostRequestId: "${requestId}") }`)).settleRequest;
const payment = async () => ({
  accountId: (await newGuest(server)).id,
  currencyId: 'coins',
  amount: 5,
  requestId: randomUUID(),
});
const timesPaid = ({ accountId }) => server.db.ledgerEntry.count({ where: { accountId, cause: 'ADJUSTMENT' } });

test('tells its sender that a request was carried out, which can still be repeated for its result', async () => {
  const request = await payment();
  const first = await server.owner.query(ADJUST, request);
  expect(await settle(request, await server.staff('viewer'))).toBe(false);
  expect(await settle(request)).toBe(true);
  expect(await server.owner.query(ADJUST, request)).toEqual(first);
  expect(await timesPaid(request)).toBe(1);
});

test('calls off a request that has not arrived, so that it cannot land late', async () => {
  const request = await payment();
  expect([await settle(request), await settle(request)]).toEqual([false, false]);
  expect(await server.owner.error(ADJUST, request)).toMatchObject({ code: 'CONFLICT', messageKey: 'requestCalledOff' });
  expect(await timesPaid(request)).toBe(0);
});

test('is right about a request that is under way', async () => {
  for (const request of await Promise.all(times(10, payment))) {
    const [, wasCarriedOut] = await Promise.all([server.owner.raw(ADJUST, request), settle(request)]);
    expect(await timesPaid(request)).toBe(Number(wasCarriedOut));
  }
});
