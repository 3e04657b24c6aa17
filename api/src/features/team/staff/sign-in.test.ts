import { expect, it } from 'vitest';
import { OWNER, startServer } from '../../../../test/harness';
import { DAY, MINUTE } from '../../../core/clock';

const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { id } }';
const WRONG = { ...OWNER, password: 'not the password' };

const codeOf = ({ body }) => body.errors?.[0].extensions.code ?? 'OK';
const cookiesOf = ({ headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const attempt = (server, credentials, headers = {}) => server.admin().raw(SIGN_IN, credentials, headers);

it('stores an Argon2id hash, and gives one answer for an unknown user and a wrong password', async () => {
  const server = await startServer();
  expect((await server.db.staff.findFirstOrThrow()).passwordHash).toMatch(/^\$argon2id\$/);
  const wrong = await server.admin().error(SIGN_IN, WRONG);
  expect(wrong.code).toBe('UNAUTHENTICATED');
  expect(await server.admin().error(SIGN_IN, { ...WRONG, username: 'nobody' })).toEqual(wrong);
  expect(codeOf(await attempt(server, { ...OWNER, username: ' OWNER ' }))).toBe('OK');
});

it('counts parallel guesses one by one, and does not let attempts extend the lock', async () => {
  const server = await startServer({ env: { RATE_LIMITS: 'off' } });
  const codes = (await Promise.all(times(12, () => attempt(server, WRONG)))).map(codeOf);
  expect(codes.filter((code) => code === 'UNAUTHENTICATED')).toHaveLength(5);
  expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(7);

  server.clock.advance(9 * MINUTE);
  await attempt(server, WRONG);
  expect(await server.admin().error(SIGN_IN, OWNER)).toMatchObject({
    code: 'RATE_LIMITED',
    message: 'Too many failed sign-ins. Try again in 1 minute.',
    retryAfterSeconds: 60,
  });
  server.clock.advance(MINUTE);
  expect(codeOf(await attempt(server, OWNER))).toBe('OK');
});

it('does not let aliases get more guesses', async () => {
  const server = await startServer();
  const fields = times(8, (index) => `a${index}: signIn(username: "owner", password: "guess ${index}") { id }`);
  await server.admin().raw(`mutation { ${fields.join(' ')} }`);
  while (codeOf(await attempt(server, WRONG)) === 'UNAUTHENTICATED');
  expect(await server.db.auditLog.count({ where: { errorCode: 'UNAUTHENTICATED' } })).toBe(5);
});

it('forgets failures after ten minutes, and never holds right passwords against anyone', async () => {
  const server = await startServer();
  await Promise.all(times(4, () => attempt(server, WRONG)));
  server.clock.advance(10 * MINUTE);
  await Promise.all(times(4, () => attempt(server, WRONG)));
  expect((await Promise.all(times(8, () => attempt(server, OWNER)))).map(codeOf)).toEqual(times(8, () => 'OK'));
});

it.each([
  [undefined, 'RATE_LIMITED'],
  ['1', 'OK'],
])(
  'locks an address after 20 failures, believing X-Forwarded-For with TRUST_PROXY=%s',
  async (TRUST_PROXY, elsewhere) => {
    const server = await startServer({ env: { TRUST_PROXY } });
    const from = (address) => ({ 'x-forwarded-for': address });
    await Promise.all(
      times(20, (i) => attempt(server, { ...WRONG, username: `u${i}` }, from(`192.0.2.${i}, 203.0.113.1`))),
    );
    expect(codeOf(await attempt(server, OWNER, from('203.0.113.1')))).toBe('RATE_LIMITED');
    expect(codeOf(await attempt(server, OWNER, from('203.0.113.2')))).toBe(elsewhere);
  },
);

it('gives a browser that has signed in before an allowance of its own', async () => {
  const server = await startServer();
  const cookie = cookiesOf(await attempt(server, OWNER));
  await Promise.all(times(5, () => attempt(server, WRONG)));

  expect(codeOf(await attempt(server, OWNER, { cookie: cookie.replace(/\.[\w-]+/, '.forged') }))).toBe('RATE_LIMITED');
  expect(codeOf(await attempt(server, OWNER, { cookie }))).toBe('OK');
  expect(codeOf(await attempt(server, OWNER))).toBe('RATE_LIMITED');
  await Promise.all(times(5, () => attempt(server, WRONG, { cookie })));
  expect(codeOf(await attempt(server, OWNER, { cookie }))).toBe('RATE_LIMITED');
});

it('keeps the cookie from scripts and from other sites', async () => {
  const server = await startServer();
  const response = await attempt(server, OWNER);
  for (const cookie of response.headers.getSetCookie()) expect(cookie).toMatch(/HttpOnly.*SameSite=Strict/);

  const cookie = cookiesOf(response);
  const viewer = async (headers) => codeOf(await server.admin().raw('{ viewer { id } }', {}, { cookie, ...headers }));
  expect(await viewer({ origin: server.url })).toBe('OK');
  expect(await viewer({ origin: 'https://other.example.com' })).toBe('FORBIDDEN');
  expect(await viewer({ 'sec-fetch-site': 'same-site' })).toBe('FORBIDDEN');
  expect(await viewer({ 'content-type': 'text/plain' })).toBe('BAD_USER_INPUT');
});

it('ends a sign-in on sign-out, and after seven days', async () => {
  const server = await startServer();
  const other = await server.staff('viewer');
  await other.query('mutation { signOut }');
  expect((await other.error('{ viewer { id } }')).code).toBe('UNAUTHENTICATED');

  server.clock.advance(7 * DAY - 1);
  await server.owner.query('{ viewer { id } }');
  server.clock.advance(1);
  expect((await server.owner.error('{ viewer { id } }')).code).toBe('UNAUTHENTICATED');
});
