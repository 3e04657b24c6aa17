import { expect } from 'vitest';
import { packagePath } from '../../src/core/paths';
import { OWNER } from '../harness';
import { buildServer, MAIN, RUNNING, startNode } from '../support/child';
import { Client } from '../support/client';

export const STAFF_SIGN_IN = `mutation ($username: String!, $password: String!) {
  createStaffToken(username: $username, password: $password) { token }
}`;

/** Most of these processes end before an optimising compiler could repay its work. */
const BRIEF = ['--no-opt', '--wasm-lazy-validation'];

interface Place {
  dataDir: string;
  env: Record<string, string>;
}

interface Options {
  env?: Record<string, string>;
  args?: string[];
  nodeArgs?: string[];
}

/** From the data folder, so that a developer's .env is not read. Without modules a start costs less. */
function run({ dataDir, env: settings }: Place, command: string, { env, args = [], nodeArgs = [] }: Options = {}) {
  buildServer();
  return startNode([...BRIEF, ...nodeArgs, MAIN, command, ...args], {
    cwd: dataDir,
    env: {
      ...{ PORT: '0', MODULES: 'none', RATE_LIMITS: 'off', LOG_LEVEL: 'warn' },
      ...{ ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password },
      // Heeded from Node 22.
      NODE_COMPILE_CACHE: packagePath('.cache/compiled'),
      ...settings,
      ...env,
    },
  });
}

/** The built server in a process of its own, with enough of a `TestServer` for the helpers of other tests. */
export async function startProcess(place: Place, options?: Options) {
  const child = run(place, 'start', options);
  const [, url] = await child.waitFor(RUNNING);
  const admin = (token?: string) => new Client(() => `${url}/admin/graphql`, token);
  return {
    ...child,
    url,
    admin,
    game: (token?: string) => new Client(() => `${url}/graphql`, token),
    signIn: async (who = OWNER) => admin((await admin().query(STAFF_SIGN_IN, who)).createStaffToken.token),
    readiness: async () => (await fetch(`${url}/health/ready`)).status,
    errors: () => child.output().match(/^\{"level":[56]0,.*/gm) ?? [],
  };
}

export type ServerProcess = Awaited<ReturnType<typeof startProcess>>;

export async function expectCleanDoctor(place: Place) {
  const { status, output } = await run(place, 'doctor').ended;
  expect(output).toMatch(/^(ok .*\n)+$/);
  expect(status).toBe(0);
}

export async function expectCleanStop(server: ServerProcess) {
  expect(server.errors()).toEqual([]);
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0 });
}
