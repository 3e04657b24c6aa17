import { beforeAll, expect, test } from 'vitest';
import { ALL_MODULES, startServer } from '../harness';
import { AppStoreStandIn } from '../helpers/stores/app-store';
import { GooglePlayStandIn } from '../helpers/stores/google-play';
import { codesOf, directiveOf, newPlayer, staySignedIn } from './callers';
import { Examples } from './examples';
import { seededRandom, spoil } from './hostile';
import { operationsOf } from './operations';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Shared out among a schema's fields, so that the test's length does not grow with the schema. */
const REQUESTS = Number(process.env.FUZZ_REQUESTS ?? 1000);
const ROUNDS_PER_FIELD = { least: 6, most: REQUESTS / 20 };

// A store that is not set up would turn a proof away unread.
const [apple, google] = [new AppStoreStandIn(), new GooglePlayStandIn(() => new Date())];
beforeAll(() => apple.open());
beforeAll(() => google.open());

test.each(['admin', 'game'] as const)(
  'no input to the %s API gives an internal error',
  { timeout: 300 * REQUESTS },
  async (api) => {
    const server = await startServer({
      sample: true,
      env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off', ...apple.env, ...google.env },
    });
    const schema = server.app.schemas[api];
    const operations = operationsOf(schema);
    const random = seededRandom(SEED);
    const examples = new Examples(random, 0.3);
    // The first owner is never a target, since they create each new caller.
    const { viewer } = await server.owner.query('{ viewer { id } }');
    const send = staySignedIn(async () => {
      await server.db.throttle.deleteMany();
      return api === 'admin' ? server.staff('owner') : newPlayer(server);
    });
    const failures: string[] = [];
    const succeeded = new Set<string>();

    async function attempt(operation, variables) {
      const isPublic = Boolean(directiveOf(schema, operation, 'public'));
      const { status, body } = await send(operation.wide, variables, { isPublic });
      const codes = codesOf(body);
      if (status >= 500 || codes.some((code) => [undefined, 'INTERNAL_SERVER_ERROR', 'UNAVAILABLE'].includes(code))) {
        failures.push(
          `${operation.field.name} ${JSON.stringify(variables, (_, value) => abridged(value)).slice(0, 600)}`,
        );
      }
      if (codes.length === 0) succeeded.add(operation.field.name);
      examples.learn(body.data, [viewer.id]);
    }

    for (const operation of operations.filter(({ kind }) => kind === 'query')) await attempt(operation, {});
    const withArguments = operations.filter(({ variables }) => variables.size > 0);
    const rounds = Math.min(Math.max(REQUESTS / withArguments.length, ROUNDS_PER_FIELD.least), ROUNDS_PER_FIELD.most);
    for (let round = 0; round < rounds; round++) {
      // A lock would turn sign-ins away before they read their arguments.
      await server.db.throttle.deleteMany();
      for (const operation of operations) {
        if (round > 0 && operation.variables.size === 0) continue;
        const variables = examples.variablesFor(operation);
        await attempt(operation, round % 5 === 0 ? variables : spoil(random, operation, variables));
      }
    }

    expect(failures).toEqual([]);
    expect(server.logs.filter(({ level }) => Number(level) >= 50)).toEqual([]);
    expect(succeeded.size / operations.length, 'the share of fields that some input got through').toBeGreaterThan(0.4);
  },
);

function abridged(value: unknown): unknown {
  if (typeof value === 'string' && value.length > 60) return `${value.slice(0, 20)}… (${value.length})`;
  return Array.isArray(value) ? value.slice(0, 3) : value;
}
