import { expect, test } from 'vitest';
import { seededRandom } from '../schema-driven/hostile';
import { createStorage } from '../support/storage';
import { expectCleanDoctor, startProcess } from './server-process';
import { Workload } from './workload';

const SEED = Number(process.env.KILL_SEED ?? 1);
const ROUNDS = Number(process.env.KILL_ROUNDS ?? 20);

/** The kill comes up to `delay` milliseconds after one of the first `among` writes of a kind has been sent. */
const TARGETS = [
  { kind: 'publish', among: 2, delay: 80 },
  { kind: 'purchase', among: 30, delay: 20 },
  { kind: 'claim', among: 15, delay: 20 },
];

test(
  `${ROUNDS} rounds of kill -9 under load lose nothing and pay nothing twice`,
  { timeout: 60_000 * (ROUNDS + 1) },
  async () => {
    const random = seededRandom(SEED);
    const storage = await createStorage();
    const load = await Workload.prepare(await startProcess(storage));
    const interrupted = new Set();

    for (let round = 0; round < ROUNDS; round++) {
      const { kind, among, delay } = TARGETS[round % TARGETS.length];
      const moment = { kind, after: 1 + Math.floor(random() * among), delay: random() * delay };
      await load.runInto(() => load.server.stop('SIGKILL'), moment);
      for (const { inDoubt } of load.lanes) interrupted.add(inDoubt?.kind);
      expect(load.lanes.flatMap(({ refusals }) => refusals)).toEqual([]);
      expect(load.server.errors()).toEqual([]);

      load.server = await startProcess(storage);
      await load.expectNothingLostOrDoubled();
      await load.changePlayers();
    }

    expect([...interrupted]).toEqual(expect.arrayContaining(ROUNDS < 20 ? [] : ['purchase', 'claim', 'publish']));
    await load.server.stop('SIGKILL');
    await expectCleanDoctor(storage);
  },
);
