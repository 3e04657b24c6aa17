import { SignJWT, UnsecuredJWT } from 'jose';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer, useServer } from '../../../../test/harness';
import { dumpDatabase, outcomeOf, signedIn, tally, times } from '../../../../test/helpers/player';
import {
  APP,
  IDENTITY_SIGN_IN,
  newSigningKey,
  useProviders,
  WECHAT_SECRET,
} from '../../../../test/helpers/sign-in-providers';
import { MINUTE } from '../../../core/clock';
import { sha256 } from '../../../core/crypto';
import { loadConfig } from '../../../core/config';

const ALL = ['apple', 'google', 'wechat', 'studio'];
const env = {};
const providers = useProviders(env, () => server.clock.now());
const server = useServer({ env });
const proof = (...args) => providers.proof(server, ...args);
const attempt = async (given) => server.game().raw(IDENTITY_SIGN_IN, await given);
const refusal = async (given) => server.game().error(IDENTITY_SIGN_IN, await given);
const enter = async (...args) => signedIn(server, IDENTITY_SIGN_IN, await proof(...args));
afterEach(() => server.db.throttle.deleteMany());

test.each(ALL)('%s opens one account for each identity, and each proof works once', async (provider) => {
  providers.repeatsCodes = true;
  const given = await proof(provider, 'the-same-everywhere');
  const first = await signedIn(server, IDENTITY_SIGN_IN, given);
  expect(await refusal(given)).toMatchObject({ code: 'UNAUTHENTICATED', message: expect.stringContaining('used') });
  const again = await enter(provider, 'the-same-everywhere');
  expect(again.id).toBe(first.id);
  expect((await enter(provider)).id).not.toBe(first.id);
  expect(await again.query('{ myIdentities { provider } }')).toEqual({ myIdentities: [{ provider }] });

  const { timeline } = await server.owner.query(`{ timeline(accountId: "${first.id}") { nodes { kind details } } }`);
  expect(timeline.nodes).toMatchObject(
    ['signInWithIdentity', 'register'].map((kind) => ({ kind, details: { provider } })),
  );
  const kept = (await dumpDatabase(server)) + JSON.stringify(server.logs);
  for (const secret of [given.token, given.nonceSecret, given.authorizationCode ?? 'a-session-key'])
    expect(kept).not.toContain(secret);
});

test('sign-ins that come together make one account, and copies of one proof let one in', async () => {
  const proofs = await Promise.all(times(4, () => proof('google', 'in-a-hurry')));
  expect(await tally([...proofs, ...proofs].map(attempt))).toEqual({ OK: 4, UNAUTHENTICATED: 4 });
  expect(await server.db.identity.count({ where: { subject: 'in-a-hurry' } })).toBe(1);
});

test('features hear of the new account and of each sign-in', async () => {
  const heard = [];
  const { reactions } = server.app.services.catalog;
  reactions.push({
    accountCreated: async () => void heard.push('created'),
    signedIn: async (_command, { isNewAccount }) => void heard.push(isNewAccount ? 'first' : 'again'),
  });
  onTestFinished(() => void reactions.pop());
  for (let round = 0; round < 2; round++) await enter('google', 'overheard');
  expect(heard).toEqual(['created', 'first', 'again']);
});

test('creates no account when told not to, and leaves the proof unused', async () => {
  const given = await proof('google');
  expect(await refusal({ ...given, createAccount: false })).toMatchObject({ code: 'NOT_FOUND' });
  expect(outcomeOf(await attempt(given))).toBe('OK');
});

describe.each(['apple', 'google', 'studio'])('an ID token of %s', (provider) => {
  test.each([
    ['another issuer', { iss: 'https://id.example.org' }],
    ['another app', { aud: 'com.example.other' }],
    ['another app', { aud: [APP, 'com.example.other'], azp: 'com.example.other' }],
    ['has expired', { exp: 1000 }],
    ['not a valid', { exp: undefined }],
    ['not a valid', { sub: 'nul\0' }],
    ['not a valid', { sub: undefined }],
    ['does not carry the nonce', { nonce: undefined }],
    ['does not carry the nonce', { nonce: sha256('another') }],
  ])('is refused as "%s" with %j', async (why, claims) => {
    const message = expect.stringContaining(why);
    expect(await refusal(proof(provider, 'a', claims))).toMatchObject({ code: 'UNAUTHENTICATED', message });
  });
});

test("takes Google's other spelling of its issuer, and its Android app as the authorised party", async () => {
  const claims = { iss: 'accounts.google.com', azp: 'the-android-client' };
  expect(outcomeOf(await attempt(proof('google', 'a', claims)))).toBe('OK');
});

test('refuses what the provider did not sign, and learns of a new key', async () => {
  const given = await proof('google');
  const claims = JSON.parse(atob(given.token.split('.')[1].replace(/-/g, '+').replace(/_/g, '/')));
  const [{ kid, publicKey }, next] = [providers.keys[0], newSigningKey()];
  const shared = Buffer.from(publicKey.export({ type: 'spki', format: 'pem' }));
  providers.asked.length = 0;
  for (const token of [
    'not a token',
    new UnsecuredJWT(claims).encode(),
    await new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid }).sign(shared),
    await new SignJWT(claims).setProtectedHeader({ alg: 'RS256', kid }).sign(next.privateKey),
    ...(await Promise.all(times(3, async () => (await proof('google', 'a', {}, next)).token))),
  ])
    expect((await refusal({ ...given, token })).message).toContain('not a valid ID token');
  expect(providers.asked.length).toBeLessThan(2);

  providers.keys.push(next);
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + MINUTE);
  onTestFinished(() => later.mockRestore());
  expect(outcomeOf(await attempt(proof('google', 'a', {}, next)))).toBe('OK');
});

test("a nonce must be this server's and fresh, and a token alone is not enough", async () => {
  const given = await proof('google');
  const own = given.nonceSecret.replace(/^./, '_');
  const withOwn = { ...(await proof('google', 'a', { nonce: sha256(own) })), nonceSecret: own };
  expect((await refusal(withOwn)).messageParams.problem).toContain('not from this server');
  expect(await refusal({ ...given, nonceSecret: sha256(given.nonceSecret) })).toMatchObject({
    code: 'UNAUTHENTICATED',
  });
  expect((await refusal({ ...given, nonceSecret: null })).fields).toMatchObject([{ path: 'nonceSecret' }]);
  const noCode = { ...(await proof('apple')), authorizationCode: null };
  expect((await refusal(noCode)).fields).toMatchObject([{ path: 'authorizationCode' }]);
  server.clock.advance(15 * MINUTE);
  expect((await refusal(given)).message).toContain('nonce that has expired');
});

test('bans and the gate hold, and a sign-in that is turned away leaves no account', async () => {
  const { id } = await enter('studio', 'a-cheat');
  await server.owner.query(`mutation { banPlayer(accountId: "${id}", reason: "Cheating") { id } }`);
  expect(await refusal(proof('studio', 'a-cheat'))).toMatchObject({ code: 'BANNED', reason: 'Cheating' });

  await server.owner.query('mutation { setMinimumVersion(input: { platform: "ios", version: "2.0" }) { id } }');
  const old = { 'x-client-platform': 'ios', 'x-client-version': '1.0' };
  expect(outcomeOf(await server.game().raw(IDENTITY_SIGN_IN, await proof('studio', 'late'), old))).toBe(
    'CLIENT_TOO_OLD',
  );
  expect(await server.db.identity.count({ where: { subject: 'late' } })).toBe(0);
});

test('wrong codes lock an address before they reach WeChat, and new accounts are counted', async () => {
  providers.asked.length = 0;
  const outcomes = [];
  for (let count = 0; count < 22; count++)
    outcomes.push(outcomeOf(await attempt({ provider: 'wechat', token: `guess-${count}` })));
  expect(outcomes).toEqual([...times(20, () => 'UNAUTHENTICATED'), 'RATE_LIMITED', 'RATE_LIMITED']);
  expect(providers.asked).toHaveLength(20);

  await server.db.throttle.deleteMany();
  const many = times(31, () => attempt({ provider: 'wechat', token: providers.codeFor(crypto.randomUUID()) }));
  expect(await tally(many)).toEqual({ OK: 30, RATE_LIMITED: 1 });
});

test('a provider that fails or stalls is unavailable, and is asked again', async () => {
  const cold = await startServer({ env });
  const proofs = await Promise.all(ALL.map((provider) => providers.proof(cold, provider)));
  const tryAll = () => Promise.all(proofs.map((given) => cold.game().raw(IDENTITY_SIGN_IN, given)));
  const answers = [];
  for (const fault of [
    { status: 503, body: 'Down' },
    { status: 200, body: '<html>' },
    { status: 200, body: `{"errcode":40125,"errmsg":"${WECHAT_SECRET}","issuer":"https://id.example.org"}` },
    'stall',
  ]) {
    providers.fault = fault;
    answers.push(...(await tryAll()));
  }
  expect(answers.map(outcomeOf)).toEqual(times(16, () => 'UNAVAILABLE'));
  expect(await cold.db.throttle.count()).toBe(0);
  const told = JSON.stringify([cold.logs, answers]);
  expect(told).toContain('Check WECHAT_APP_ID');
  expect(told).toContain('names another issuer');
  for (const secret of [WECHAT_SECRET, ...proofs.map(({ token }) => token)]) expect(told).not.toContain(secret);

  providers.fault = undefined;
  expect((await tryAll()).map(outcomeOf)).toEqual(times(4, () => 'OK'));
});

test('a provider is off until it is set up, and says how', async () => {
  expect(await server.game().query('{ identityProviders }')).toEqual({ identityProviders: ALL });
  const plain = await startServer();
  expect(await plain.game().query('{ identityProviders }')).toEqual({ identityProviders: [] });
  const settings = { apple: 'APPLE_SIGN_IN_KEY_FILE', wechat: 'WECHAT_APP_ID', constructor: 'OIDC_PROVIDERS' };
  for (const [provider, setting] of Object.entries(settings)) {
    const error = await plain.game().error(IDENTITY_SIGN_IN, { provider, token: 'any' });
    expect(error).toMatchObject({ code: 'NOT_ALLOWED', message: expect.stringContaining(setting) });
  }
  await expect(startServer({ env: { ...env, APPLE_SIGN_IN_KEY_FILE: import.meta.filename } })).rejects.toThrow('.p8');
});

test('a name that has players goes to another issuer only when the settings say that theirs moved', async () => {
  const [former, other] = [`${providers.url}/studio`, `${providers.url}/other`];
  const own = await startServer({ env: { ...env, OIDC_PROVIDERS: `studio ${other} ${APP}` } });
  const restart = (issuer, OIDC_MOVED_FROM = undefined) =>
    own.restart({ env: { OIDC_PROVIDERS: `studio ${issuer} ${APP}`, OIDC_MOVED_FROM } });
  await restart(former);
  await signedIn(own, IDENTITY_SIGN_IN, await providers.proof(own, 'studio', '1'));
  await expect(restart(other, `${providers.url}/unrelated`)).rejects.toThrow(`OIDC_MOVED_FROM=${former}`);
  await restart(other, former);
  await expect(restart(former)).rejects.toThrow(`OIDC_MOVED_FROM=${other}`);
});

test.each([
  [{ WECHAT_APP_SECRET: 'secret' }, 'WECHAT_APP_SECRET needs WECHAT_APP_ID as well'],
  [{ APPLE_SIGN_IN_CLIENT_IDS: APP }, 'needs APPLE_SIGN_IN_TEAM_ID, '],
  [{ APPLE_SIGN_IN_KEY_FILE: '-----BEGIN PRIVATE KEY-----' }, /not its contents\.$/],
  [{ OIDC_PROVIDERS: 'studio http://id.example.com game' }, 'an https:// issuer'],
  [{ OIDC_PROVIDERS: 'studio https://id.example.com' }, 'and client ids'],
  [{ OIDC_PROVIDERS: 'device https://id.example.com game' }, 'each name once'],
  [{ GOOGLE_SIGN_IN_KEYS_URL: 'http://keys.example.com' }, 'must be an https:// address'],
])('refuses the settings %j', (settings, why) => {
  expect(() => loadConfig(settings)).toThrow(why);
});
