import { expect } from 'vitest';
import { rollUp } from '../../src/features/live-ops/overview';
import type { TestServer } from '../harness';

const FIGURES = `query ($days: Int!) {
  dayRange(days: $days) { today timeZone }
  playerFigures(days: $days) { day players newPlayers returnedDay1 returnedDay7 }
  currencyFlows(days: $days) { currencyId days { day earned spent } causes { cause earned spent } }
  bestSellers(days: $days) { mallPriceId sold paid }
  levelFunnel { levelId started cleared hinted hints attempts wrongAnswers }
}`;

/** Waits out a round that the timer or another process has begun. */
export async function settle(server: TestServer): Promise<void> {
  do await rollUp(server.app.services);
  while ((await server.db.rollUpQueue.count()) > 0);
}

const sum = (rows, valueOf) => rows.reduce((total, row) => total + Number(valueOf(row)), 0);
const distinct = (values) => [...new Set(values)].sort();
const shift = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const flowOf = (entries) => ({
  earned: sum(entries, ({ amount }) => (amount > 0 ? amount : 0)),
  spent: sum(entries, ({ amount }) => (amount < 0 ? -amount : 0)),
});

/** Compares the overview with a plain count of the records, all of which must lie in the range. Returns the figures. */
export async function expectSameAsRecount(server: TestServer, days = 60) {
  await settle(server);
  const figures = await server.owner.query(FIGURES, { days });
  const { today, timeZone } = figures.dayRange;
  const dayOf = new Intl.DateTimeFormat('sv', { timeZone }).format;
  const range = Array.from({ length: days }, (_, index) => shift(today, index + 1 - days));
  const { db } = server;

  const players = (await db.account.findMany({ include: { activePeriods: true } })).map(
    ({ createdAt, activePeriods }) => ({
      joined: dayOf(createdAt),
      periods: activePeriods.map(({ startedAt, endedAt }) => [dayOf(startedAt), dayOf(endedAt)]),
    }),
  );
  const playedOn = (day) => (player) =>
    player.joined === day || player.periods.some(([from, to]) => from <= day && day <= to);
  expect(figures.playerFigures).toEqual(
    range.map((day) => {
      const cohort = players.filter(({ joined }) => joined === day);
      const returned = (later) =>
        shift(day, later) < today ? cohort.filter(playedOn(shift(day, later))).length : null;
      const counts = { players: players.filter(playedOn(day)).length, newPlayers: cohort.length };
      return { day, ...counts, returnedDay1: returned(1), returnedDay7: returned(7) };
    }),
  );

  const ledger = (
    await db.ledgerEntry.findMany({ select: { at: true, currencyId: true, cause: true, amount: true } })
  ).map((entry) => ({ ...entry, day: dayOf(entry.at) }));
  expect(figures.currencyFlows.map(({ currencyId }) => currencyId)).toEqual(distinct(ledger.map((e) => e.currencyId)));
  for (const flow of figures.currencyFlows) {
    const own = ledger.filter(({ currencyId }) => currencyId === flow.currencyId);
    expect(flow.days).toEqual(range.map((day) => ({ day, ...flowOf(own.filter((entry) => entry.day === day)) })));
    expect(flow.causes.toSorted((a, b) => (a.cause < b.cause ? -1 : 1))).toEqual(
      distinct(own.map(({ cause }) => cause)).map((cause) => ({
        cause,
        ...flowOf(own.filter((e) => e.cause === cause)),
      })),
    );
  }

  const sales = await db.purchase.groupBy({
    by: 'mallPriceId',
    where: { refundedAt: null },
    _sum: { quantity: true, paid: true },
    orderBy: [{ _sum: { quantity: 'desc' } }, { _sum: { paid: 'desc' } }, { mallPriceId: 'asc' }],
    take: 10,
  });
  expect(figures.bestSellers).toEqual(
    sales.map(({ mallPriceId, _sum }) => ({ mallPriceId, sold: _sum.quantity, paid: Number(_sum.paid) })),
  );

  const records = await db.levelRecord.findMany();
  const hintsOf = ({ hint1At, hint2At, hint3At }) => [hint1At, hint2At, hint3At].filter(Boolean).length;
  for (const { levelId, ...counted } of figures.levelFunnel) {
    const own = records.filter((record) => record.levelId === levelId);
    expect(counted, levelId).toEqual({
      started: sum(own, (record) => record.attempts + hintsOf(record) > 0),
      cleared: sum(own, (record) => record.clears > 0),
      hinted: sum(own, (record) => hintsOf(record) > 0),
      hints: sum(own, hintsOf),
      attempts: sum(own, (record) => record.attempts),
      wrongAnswers: sum(own, (record) => record.wrongAnswers),
    });
  }
  return figures;
}
