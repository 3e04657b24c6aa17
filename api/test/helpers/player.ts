import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import type { TestServer } from '../harness';
import { until } from '../support/wait';

export const PLAYER_PASSWORD = 'a player password';
const SESSION = '{ token account { id username supportCode } }';

export const REGISTER = `mutation ($username: String!, $password: String!) {
  session: register(username: $username, password: $password) ${SESSION}
}`;
export const SIGN_IN = `mutation ($username: String!, $password: String!) {
  session: signIn(username: $username, password: $password) ${SESSION}
}`;
export const DEVICE_SIGN_IN = `mutation ($secret: String!) { session: signInWithDevice(deviceSecret: $secret) ${SESSION} }`;

/** A game client that also knows its account. */
export async function signedIn(server: TestServer, source: string, variables: Record<string, string>) {
  const { session } = await server.game().query(source, variables);
  const client = server.game(session.token);
  const createCharacter = async (name: string): Promise<string> =>
    (await client.query('mutation ($name: String!) { createCharacter(input: { name: $name }) { id } }', { name }))
      .createCharacter.id;
  return Object.assign(client, session.account, variables, { token: session.token, createCharacter });
}

export const newGuest = (server: TestServer, secret: string = randomUUID()) =>
  signedIn(server, DEVICE_SIGN_IN, { secret });

/** Without digits, since an erasure finds a name that has some more easily. */
const plainName = () =>
  `player-${randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => 'ghjkmnpqrs'[digit])}`;

export const newPlayer = (server: TestServer, username = plainName()) =>
  signedIn(server, REGISTER, { username, password: PLAYER_PASSWORD });

/** The error code of a response, or "OK". */
export const outcomeOf = ({ body }): string => body.errors?.[0].extensions.code ?? 'OK';

/** How often each outcome came, of requests that were sent together. */
export async function tally(requests: Promise<{ body }>[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const outcome of (await Promise.all(requests)).map(outcomeOf)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Subscribes to `playerEvents`, and resolves once the server is listening or has refused. */
export async function listen(server: TestServer, token: string | undefined, params = {}) {
  const client = createClient({
    url: `${server.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}`, ...params },
    retryAttempts: 0,
  });
  onTestFinished(() => client.terminate());
  const heard = { events: [], errors: [], closed: undefined };
  client.on('closed', ({ code, reason }) => (heard.closed = { code, reason }));
  client.subscribe(
    { query: 'subscription { playerEvents { kind reason until version characterId revision } }' },
    {
      next: ({ data, errors = [] }) => (data ? heard.events.push(data.playerEvents) : heard.errors.push(...errors)),
      error: (errors) => Array.isArray(errors) && heard.errors.push(...errors),
      complete: () => undefined,
    },
  );
  const query = async (source: string) => (await client.iterate({ query: source }).next()).value;
  // This checks the token as the subscription does. Twice, since two that are sent together may finish in either order.
  await query('{ me { id } }');
  await query('{ me { id } }');
  const untilClosed = () => until(() => heard.closed);
  /** A further subscription on the socket. Its one field's values, and any errors, gather in the list. */
  function watch(source: string) {
    const items = [];
    const stop = client.subscribe(
      { query: source },
      {
        next: ({ data, errors = [] }) => items.push(...Object.values(data ?? {}), ...errors),
        error: (errors) => Array.isArray(errors) && items.push(...errors),
        complete: () => undefined,
      },
    );
    return { items, stop };
  }
  return Object.assign(heard, { watch, query, untilClosed, disconnect: () => client.terminate() });
}

/** Every row of every table, as text. */
export async function dumpDatabase(server: TestServer): Promise<string> {
  const tables = await server.db.$queryRaw<
    { name: string }[]
  >`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const selects = tables.map(({ name }) => `SELECT '${name} ' || t::text AS row FROM "${name}" t`);
  const rows = await server.db.$queryRawUnsafe<{ row: string }[]>(selects.join(' UNION ALL '));
  return rows.map(({ row }) => row).join('\n');
}
