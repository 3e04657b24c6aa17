import { expect, test } from 'vitest';
import { doctorsFindings } from '../helpers/economy';
import { startServer } from '../harness';
import { times } from '../helpers/player';
import { pick } from '../schema-driven/examples';
import { seededRandom } from '../schema-driven/hostile';
import { newGamer } from './gamer';
import { Model, Refused } from './model';
import { nextMove } from './moves';
import { PLAYER_MUTATIONS, STAFF_MUTATIONS } from './operations';
import { World } from './world';

const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const STEPS = Number(process.env.SIMULATION_STEPS ?? 300);
const COINS = 40;

function predict(model: Model, name: string, args: object) {
  try {
    return model[name](args);
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
}

test('random play, retries and publishes agree with a model of the rules', { timeout: 400 * STEPS }, async () => {
  const server = await startServer({ env: { RATE_LIMITS: 'off' } });
  const random = seededRandom(SEED);
  const world = new World(server, random);
  await world.open();
  const gamers = await Promise.all(times(2, () => newGamer(server, COINS)));
  const players = gamers.map((gamer) => ({ gamer, model: new Model(world, COINS), sent: [] }));
  const firstResults = new Map();
  const succeeded = new Set<string>();

  for (let step = 0; step < STEPS; step++) {
    if (random() < 0.05) await world.change();
    world.wait(world.between(0, 10));
    const { gamer, model, sent } = pick(random, players);

    const isRetry = sent.length > 0 && random() < 0.15;
    const [name, given] = isRetry ? pick(random, sent.slice(-5)) : nextMove(random, world, model);
    const needsId = name === 'purchase' || name in STAFF_MUTATIONS;
    const args = isRetry ? given : { ...given, requestId: needsId || random() < 0.6 ? `request-${step}` : undefined };
    sent.push([name, args]);

    const result = await gamer.act(name, args);
    world.newId = result.id;
    const where = `seed ${SEED}, step ${step}: ${name} ${JSON.stringify(args)}`;
    expect(result, where).toEqual(firstResults.get(args.requestId) ?? predict(model, name, args));
    expect(await gamer.snapshot(), where).toEqual(model.snapshot());
    if (typeof result === 'string') continue;
    succeeded.add(name);
    if (args.requestId) firstResults.set(args.requestId, result);
  }

  expect([...succeeded].sort()).toEqual(Object.keys({ ...PLAYER_MUTATIONS, ...STAFF_MUTATIONS }).sort());
  expect(await doctorsFindings(server)).toEqual([]);
});
