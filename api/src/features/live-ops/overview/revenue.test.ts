import { expect, test } from 'vitest';
import { startServer } from '../../../../test/harness';
import { paymentsOf } from '../../../../test/helpers/payments';
import { newGuest } from '../../../../test/helpers/player';
import { TestClock } from '../../../../test/support/test-clock';
import { calendarOf, startOfDay } from './days';

const TAKINGS = 'revenue refunded payments refunds payingPlayers';
const FIGURES = `query ($days: Int, $to: String) {
  figures: revenueFigures(days: $days, to: $to) { payingPlayers unpriced currencies { currency ${TAKINGS} days { day ${TAKINGS} } } }
}`;
const takings = (revenue, refunded, payments, refunds, payingPlayers) => ({
  ...{ revenue, refunded, payments, refunds, payingPlayers },
});

test("adds up real payments and refunds exactly, by currency and by the team's days", async () => {
  const server = await startServer({ sample: true, clock: new TestClock('2031-03-01T15:59:59.999Z') });
  await server.owner.query('mutation { updateTeamPolicy(input: { timeZone: "Asia/Shanghai" }) { timeZone } }');
  const read = async (range = {}) => (await server.owner.query(FIGURES, range)).figures;
  expect(await read()).toEqual({ payingPlayers: 0, unpriced: 0, currencies: [] });

  const payments = paymentsOf(server);
  const [ann, bob, tester] = [await newGuest(server), await newGuest(server), await newGuest(server)];
  const first = await payments.record(ann, 'coin-pouch', { amount: '0.10' });
  server.clock.advance(1);
  await payments.record(ann, 'coin-pouch', { amount: '0.20' });
  await payments.record(ann, 'coin-pouch', { amount: '600', currency: 'JPY' });
  await payments.refund(first);
  await payments.refund(await payments.record(tester, 'coin-pouch', { sandbox: true }));
  await payments.refund(await payments.record(tester, 'coin-pouch', { amount: '0' }));
  await payments.refund({ transactionId: 'never-sent' });
  const { id } = await payments.record(bob, 'coin-pouch');
  await server.db.payment.update({ where: { id }, data: { amountMicros: null, currency: null } });

  const [dayOne, dayTwo] = [takings('0.10', '0.00', 1, 0, 1), takings('0.20', '0.10', 1, 1, 1)];
  const yen = takings('600', '0', 1, 0, 1);
  expect(await read()).toEqual({
    payingPlayers: 2,
    unpriced: 1,
    currencies: [
      {
        ...{ currency: 'USD', ...takings('0.30', '0.10', 2, 1, 1) },
        days: [
          { day: '2031-03-01', ...dayOne },
          { day: '2031-03-02', ...dayTwo },
        ],
      },
      { currency: 'JPY', ...yen, days: [{ day: '2031-03-02', ...yen }] },
    ],
  });
  expect(await read({ days: 1, to: '2031-03-01' })).toMatchObject({ payingPlayers: 1, currencies: [dayOne] });
  expect((await read({ days: 1 })).currencies).toMatchObject([{ currency: 'JPY' }, dayTwo]);

  await payments.reverse(first);
  expect((await read()).currencies[0]).toMatchObject(takings('0.30', '0.00', 2, 0, 1));
});

test.each([
  ['Pacific/Kiritimati', '2025-06-01', '2025-05-31T10:00Z'],
  ['Pacific/Pago_Pago', '2025-06-01', '2025-06-01T11:00Z'],
  ['Asia/Kathmandu', '2025-06-01', '2025-05-31T18:15Z'],
  ['America/Havana', '2025-03-09', '2025-03-09T05:00Z'],
  ['America/Havana', '2025-03-10', '2025-03-10T04:00Z'],
])('in %s, %s starts at %s', (zone, day, instant) => {
  expect(startOfDay(day, calendarOf(zone))).toEqual(new Date(instant));
});
