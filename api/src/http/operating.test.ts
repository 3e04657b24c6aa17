import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { onPostgres, OWNER, useServer } from '../../test/harness';
import { listen, newGuest } from '../../test/helpers/player';
import { Client } from '../../test/support/client';
import { TEAM } from '../../test/helpers/team';
import { HOUR, MINUTE, SECOND } from '../core/clock';
import { loadConfig } from '../core/config';
import { Prisma } from '../core/database';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const LIMIT = 20;
const ME = 'query WhoAmI { me { id } }';
const server = useServer({ env: { METRICS_TOKEN, PLAYER_REQUESTS_PER_MINUTE: String(LIMIT) } });

const get = (path, token?, base = server.url) =>
  fetch(base + path, { headers: token ? { authorization: `Bearer ${token}` } : {} });
const scrape = async () => (await get('/metrics', METRICS_TOKEN)).text();
const linesOf = ({ headers }) => server.logs.filter(({ requestId }) => requestId === headers.get('x-request-id'));

describe('the log', () => {
  test('has one line for a request, under the id that its answer carries', async () => {
    const player = await newGuest(server);
    const answer = await server.game(player.token).raw(ME);
    await expect
      .poll(() => linesOf(answer))
      .toMatchObject([
        {
          route: '/graphql',
          operationName: 'WhoAmI',
          field: 'me',
          status: 200,
          actorId: player.id,
          durationMs: expect.any(Number),
        },
      ]);
    const refused = await server.game().raw(ME);
    await expect.poll(() => linesOf(refused)).toMatchObject([{ errors: ['UNAUTHENTICATED'] }]);
  });

  test('leaves out published content unless it fails', async () => {
    const served = [await get('/content/snapshot'), await server.game().raw('{ levels { id } }')];
    const failed = await get('/content/tables/dragons');
    await expect.poll(() => linesOf(failed)).toMatchObject([{ route: '/content/tables/:plural', status: 404 }]);
    expect(served.map((answer) => [answer.status, linesOf(answer)])).toEqual([
      [200, []],
      [200, []],
    ]);
  });

  test('holds no password, token or link, wherever it was sent', async () => {
    const player = await newGuest(server);
    const { result } = await server.owner.query(TEAM.invite, { input: { username: 'newcomer', roleId: 'viewer' } });
    const [link, password] = [result.url.split('#token=')[1], 'a very private password'];
    const setUp = server.app.services.keys.sign('set-up link', 'first owner');
    const before = server.logs.length;
    await server.admin().raw(`mutation { signIn(username: "nobody", password: "${password}") { id } }`);
    await server.admin().raw(`mutation { signIn(username: "nobody", password: "${password}" { id } }`);
    await server
      .admin()
      .raw('mutation ($p: String!) { signIn(username: "x", password: $p) { id } }', { p: [password] });
    await get(`/graphql?query={me{id}}&variables={"password":"${password}"}`, player.token);
    for (const path of [`/admin/setup?token=${setUp}`, `/admin/join/${link}`, `/${link}`]) await get(path);
    await (await listen(server, player.token)).query(ME);
    await scrape();

    const { log } = server.app.services;
    const invalidCall = await server.db.staff.create({ data: { passwordHash: password } }).catch((error) => error);
    expect(invalidCall).toBeInstanceOf(Prisma.PrismaClientValidationError);
    log.warn({ err: invalidCall }, 'A call failed');
    const cause = Object.assign(new Error(`${server.owner.token} ${player.token} ${link}`), { detail: password });
    log.warn({ err: new Error(`Could not open ${server.url}/admin/setup#token=${setUp}`, { cause }) }, 'It failed');

    expect(server.logs.length - before).toBeGreaterThan(8);
    const text = JSON.stringify(server.logs);
    for (const secret of [password, OWNER.password, server.owner.token, player.token, link, setUp, METRICS_TOKEN]) {
      expect(text).not.toContain(secret);
    }
  });
});

describe('the metrics', () => {
  test('need their token', async () => {
    for (const token of [undefined, 'wrong', server.owner.token])
      expect((await get('/metrics', token)).status).toBe(401);
    expect(() => loadConfig({ METRICS_TOKEN: 'short-secret' })).toThrow(/at least 16 ASCII characters and no space\.$/);
  });

  test('count requests, errors and sockets, under labels that no caller chooses', async () => {
    await listen(server, (await newGuest(server)).token);
    await server.game().raw('query Invented { invented: playerSnapshot { balances { amount } } }');
    await server.game().raw('{ invented }');
    await get('/invented');

    const text = await scrape();
    expect(text).not.toMatch(/invented/i);
    expect(text).toContain('castellan_requests_total{route="/graphql",transport="http",field="playerSnapshot",');
    expect(text).toContain('castellan_requests_total{route="/graphql",transport="socket",field="playerEvents",');
    expect(text).toContain('castellan_request_duration_seconds_count{route="/graphql",field="playerSnapshot"} 1');
    expect(text).toMatch(/castellan_errors_total\{route="unmatched",code="NOT_FOUND"\} [1-9]/);
    expect(text).toContain(`castellan_live_version ${server.app.services.content.live.version}\n`);
    expect(text).toContain('castellan_sockets 1\n');
    expect(text).toContain('castellan_database_up 1\n');
    expect(text.includes('castellan_pool_connections{state="limit"}')).toBe(onPostgres);
  });
});

describe('rate limits', () => {
  async function useUp(token) {
    for (let sent = 0; sent < LIMIT; sent++) await server.game(token).query(ME);
  }

  test('hold back one player until the time that they are told', async () => {
    const [player, other] = [await newGuest(server), await newGuest(server)];
    await useUp(player.token);
    const { status, headers, body } = await server.game(player.token).raw(ME);
    expect([status, headers.get('retry-after')]).toEqual([429, '3']);
    expect(body.errors[0].extensions).toMatchObject({ code: 'RATE_LIMITED', retryAfterSeconds: 3 });
    await server.game(other.token).query(ME);
    expect((await get('/content/snapshot', player.token)).status).toBe(200);

    server.clock.advance(3 * SECOND);
    await server.game(player.token).query(ME);
    expect(await server.game(player.token).error(ME)).toMatchObject({ code: 'RATE_LIMITED' });
  });

  test("count a socket's operations too, and close a socket that floods", async () => {
    const player = await newGuest(server);
    const socket = await listen(server, player.token);
    server.clock.advance(MINUTE);
    await useUp(player.token);
    await expect(socket.query(ME)).rejects.toMatchObject([
      { extensions: { code: 'RATE_LIMITED', retryAfterSeconds: 3 } },
    ]);
    server.clock.advance(MINUTE);
    expect(await socket.query(ME)).toEqual({ data: { me: { id: player.id } } });

    const noisy = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(noisy, 'open');
    for (let sent = 0; sent <= 4 * LIMIT; sent++) noisy.send('{"type":"ping"}');
    expect((await once(noisy, 'close')).map(String)).toEqual(['1013', 'RATE_LIMITED']);
  });

  test("keep strangers from filling the audit log, but not staff's refusals out of it", async () => {
    server.clock.advance(HOUR);
    const attempts = Array.from({ length: 40 }, (_, at) => `p${at}: publish(note: "No") { version }`);
    const tries = attempts.map((attempt) => `mutation { ${attempt} }`);
    await Promise.all([...tries, ...tries].map((source) => server.admin().error(source)));
    await (await server.staff('viewer')).error(tries[0]);
    const count = (actorKind) => server.db.auditLog.count({ where: { action: 'publish', actorKind } });
    expect([await count('ANONYMOUS'), await count('STAFF')]).toEqual([60, 1]);
  });
});

test('no answer of an API can run as a page', async () => {
  for (const { headers } of [
    await get('/content/snapshot'),
    await server.game().raw(ME),
    await server.owner.raw('{ x }'),
  ]) {
    expect(headers.get('content-security-policy')).toBe("default-src 'none'; frame-ancestors 'none'");
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
});

test('a body that is nested deeply, in any part, is no internal error', async () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  for (const [part, status] of [
    ['variables', 400],
    ['operationName', 400],
    ['extensions', 200],
    ['other', 200],
  ]) {
    const body = `{"query":"{ levels { id } }","${part}":{"a":${deep}}}`;
    const headers = { 'content-type': 'application/json' };
    expect((await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })).status, part).toBe(status);
  }
});

test('with ADMIN_PORT each port serves its own side, and links lead to the right one', async () => {
  const player = await newGuest(server);
  await server.restart({ env: { ADMIN_PORT: '0', PUBLIC_URL: 'https://game.example', RATE_LIMITS: 'off' } });
  const adminUrl = server.app.services.adminUrl();
  const owner = new Client(() => `${adminUrl}/admin/graphql`, server.owner.token);
  const statuses = async (path) =>
    Promise.all(
      [server.url, adminUrl].map(async (base) => {
        const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
        return (await fetch(base + path, { headers, redirect: 'manual' })).status;
      }),
    );

  expect(await statuses('/admin')).toEqual([404, 302]);
  expect(await statuses('/metrics')).toEqual([404, 200]);
  expect(await statuses('/content/snapshot')).toEqual([200, 404]);
  for (const path of ['/health/ready', '/assets/sample/level-01.svg']) expect(await statuses(path)).toEqual([200, 200]);
  expect(await server.owner.error('{ viewer { id } }')).toMatchObject({ code: 'NOT_FOUND' });
  const { result } = await owner.query(TEAM.invite, { input: { username: 'apart', roleId: 'viewer' } });
  expect(result.url.split('#')[0]).toBe(`${adminUrl}/admin/join`);
  expect(await owner.query('{ gameUrl }')).toEqual({ gameUrl: 'https://game.example' });

  for (let sent = 0; sent <= LIMIT; sent++) await server.game(player.token).query(ME);
  expect(() => loadConfig({ ADMIN_HOST: '127.0.0.1' })).toThrow('ADMIN_HOST needs ADMIN_PORT');
});
