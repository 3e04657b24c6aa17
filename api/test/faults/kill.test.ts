import { expect, test } from 'vitest';
import { seededRandom } from '../schema-driven/hostile';
import { createStorage } from '../support/storage';
import { expectCleanDoctor, startProcess } from './server-process';
import { Workload } from './workload';

const SEED = Number(process.env.KILL_SEED ?? 1);
const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
/** A kill may fall between two writes. Further rounds aim straight at a kind of write that none has interrupted. */
const SPARE_ROUNDS = 6;

/** The kill comes up to `delay` milliseconds after one of the first `among` writes of a kind has been sent. */
const TARGETS = [
  { kind: 'publish', among: 2, delay: 80 },
  { kind: 'purchase', among: 30, delay: 20 },
  { kind: 'claim', among: 15, delay: 20 },
];

test(
  `${ROUNDS} rounds of kill -9 under load lose nothing and pay nothing twice`,
  { timeout: 60_000 * (ROUNDS + SPARE_ROUNDS) },
  async () => {
    const random = seededRandom(SEED);
    const storage = await createStorage();
    const load = await Workload.prepare(await startProcess(storage));
    const interrupted = new Set();
    const missed = () => TARGETS.filter(({ kind }) => !interrupted.has(kind));

    for (let round = 0; round < ROUNDS + (missed().length > 0 ? SPARE_ROUNDS : 0); round++) {
      const { kind, among, delay } = round < ROUNDS ? TARGETS[round % TARGETS.length] : { ...missed()[0], delay: 0 };
      const moment = { kind, after: 1 + Math.floor(random() * among), delay: random() * delay };
      await load.runInto(() => load.server.stop('SIGKILL'), moment);
      for (const { inDoubt } of load.lanes) interrupted.add(inDoubt?.kind);
      expect(load.lanes.flatMap(({ refusals }) => refusals)).toEqual([]);
      expect(load.server.errors()).toEqual([]);

      load.server = await startProcess(storage);
      await load.expectNothingLostOrDoubled();
      await load.changePlayers();
    }

    expect(missed()).toEqual([]);
    await load.server.stop('SIGKILL');
    await expectCleanDoctor(storage);
  },
);
