import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/core/clock';
import { packagePath } from '../../src/core/paths';
import { STAFF_SIGN_IN } from '../faults/server-process';
import { OWNER, startServer, useServer, type TestServer } from '../harness';
import { DEVICE_SIGN_IN, outcomeOf } from '../helpers/player';

const server = useServer({ env: { NEW_ACCOUNTS_PER_ADDRESS: '1', TRUST_PROXY: '127.0.0.1, 10.0.0.0/8' } });

const join = async (on: TestServer, forwardedFor: string) =>
  outcomeOf(await on.game().raw(DEVICE_SIGN_IN, { secret: randomUUID() }, { 'x-forwarded-for': forwardedFor }));

async function concernOf(on: TestServer) {
  const { attention } = await on.owner.query('{ attention { kind en zh } }');
  return attention.find(({ kind }) => kind === 'newAccountsRefused');
}

test('an offer to switch to HTTP/2 is passed over, and the request served', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };
  const headers = { ...offer, 'content-type': 'application/json' };
  const send = (method: string, path: string, body?: string) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      request(server.url + path, { method, headers, agent }, resolve)
        .on('error', reject)
        .end(body);
    }).then(text);

  expect(await send('GET', '/health/live')).toBe('{"status":"ok"}');
  for (const padding of [0, 200_000]) {
    const body = `${' '.repeat(padding)}{"query":"{ __typename }"}`;
    expect(JSON.parse(await send('POST', '/graphql', body))).toEqual({ data: { __typename: 'Query' } });
  }
});

test.each([
  ['203.0.113.1:50123', '203.0.113.1'],
  ['[2001:db8:1::7]:50123', '2001:db8:1::7'],
  ['[2001:db8:2::7]', '2001:db8:2::7'],
  ['203.0.113.2:50123, 10.0.0.5:443', '203.0.113.2'],
])('X-Forwarded-For: %s is the client %s', async (header, address) => {
  expect([await join(server, header), await join(server, address)]).toEqual(['OK', 'RATE_LIMITED']);
  expect(await concernOf(server)).toBeUndefined();
});

test('without TRUST_PROXY, the log and the overview say why new players are refused', async () => {
  const unaware = await startServer({ env: { NEW_ACCOUNTS_PER_ADDRESS: '2' } });
  expect(await join(unaware, '203.0.113.1')).toBe('OK');
  expect(await concernOf(unaware)).toBeUndefined();

  for (const outcome of ['OK', 'RATE_LIMITED', 'RATE_LIMITED'])
    expect(await join(unaware, '203.0.113.2')).toBe(outcome);
  const advice = expect.stringMatching(/TRUST_PROXY.*NEW_ACCOUNTS_PER_ADDRESS/);
  expect(unaware.logs.filter(({ level }) => level === 40)).toMatchObject([{ msg: advice }]);
  expect(await concernOf(unaware)).toMatchObject({ en: advice, zh: advice });

  unaware.clock.advance(DAY);
  unaware.owner = unaware.admin((await unaware.admin().query(STAFF_SIGN_IN, OWNER)).createStaffToken.token);
  expect(await concernOf(unaware)).toBeUndefined();
});

const deployed = (name: string) => readFileSync(packagePath('deploy', name), 'utf8');

test('the Caddyfile tries another process, and gives up an idle connection before the server does', async () => {
  const [, serverSeconds] = /timeout=(\d+)/.exec((await fetch(`${server.url}/health/live`)).headers.get('keep-alive'));
  expect(Number(/keepalive (\d+)s/.exec(deployed('Caddyfile'))?.[1])).toBeLessThan(Number(serverSeconds));
  expect(deployed('Caddyfile')).toMatch(/lb_try_duration \d+s/);
});

test('in the compose file, a backup with a plain name lands on the volume that every container shares', () => {
  const [, folder] = /working_dir: (\S+)/.exec(deployed('compose.yaml'));
  expect(deployed('compose.yaml')).toContain(`- backups:${folder}\n`);
});
