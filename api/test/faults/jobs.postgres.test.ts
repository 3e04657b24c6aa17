import { expect, test } from 'vitest';
import { DAY } from '../../src/core/clock';
import { startServer } from '../harness';
import { newGuest, times } from '../helpers/player';
import { eventually } from '../support/wait';

const ACCOUNTS = 5;

async function dueErasures() {
  const server = await startServer();
  for (const { id } of await Promise.all(times(ACCOUNTS, () => newGuest(server)))) {
    await server.owner.query(`mutation { scheduleErasure(accountId: "${id}", reason: "Asked") { id } }`);
  }
  server.clock.advance(31 * DAY);
  return { server, erased: () => server.db.account.count({ where: { erasedAt: { not: null } } }) };
}

/** Runs `meanwhile` while so many processes are in the midst of an erasure. */
async function interruptErasures(server, processes, meanwhile = () => undefined) {
  let runs;
  await server.app.services.db.transaction(async (tx) => {
    await tx.exec`SELECT FROM "Account" FOR UPDATE`;
    runs = Promise.all(processes.map(({ app }) => app.services.housekeeping.runAll()));
    const waiting = () => server.db.$executeRaw`
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await waiting()).toBe(processes.length));
    meanwhile();
  });
  await runs;
}

test('two processes that find the same erasures due carry out and audit each once', async () => {
  const { server, erased } = await dueErasures();
  await interruptErasures(server, [server, await server.sibling()]);
  expect(await erased()).toBe(ACCOUNTS);
  expect(await server.db.auditLog.count({ where: { action: 'eraseAccount' } })).toBe(ACCOUNTS);
});

test('a process that is stopping finishes the step of a job that it is in, and leaves the rest to another', async () => {
  const { server, erased } = await dueErasures();
  const stopping = await server.sibling();
  let closed;
  await interruptErasures(server, [stopping], () => void (closed = stopping.app.close()));
  await closed;
  expect(await erased()).toBe(1);

  await server.app.services.housekeeping.runAll();
  expect(await erased()).toBe(ACCOUNTS);
});
