import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { jwtVerify, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, afterEach, beforeAll } from 'vitest';

export const APP = 'com.example.game';
export const WECHAT_SECRET = 'the-secret-of-the-mini-game';
const APPLE = 'https://appleid.apple.com';

const PROOF = '$provider: String!, $token: String!, $nonceSecret: String, $authorizationCode: String';
const PASSED = 'provider: $provider, token: $token, nonceSecret: $nonceSecret, authorizationCode: $authorizationCode';
export const IDENTITY_SIGN_IN = `mutation (${PROOF}, $createAccount: Boolean! = true) {
  session: signInWithIdentity(${PASSED}, createAccount: $createAccount) { token account { id supportCode } }
}`;
export const LINK = `mutation (${PROOF}, $password: String) { linkIdentity(${PASSED}, password: $password) { id provider } }`;
export const UNLINK = `mutation ($id: ID!, $deviceSecret: String) { unlinkIdentity(id: $id, deviceSecret: $deviceSecret) { token } }`;

export const newSigningKey = () => ({ kid: randomUUID(), ...generateKeyPairSync('rsa', { modulusLength: 2048 }) });

/** Apple, Google, WeChat and an issuer called "studio", on a loopback port. Call it before `useServer({ env })`. */
export function useProviders(env: Record<string, string>, now: () => Date) {
  const teamKey = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const codes = new Map<string, string>();
  const redirects = new Map<string, string | undefined>();
  const json = (body: object, status = 200) => ({ status, body: JSON.stringify(body) });
  const keySet = () =>
    json({ keys: providers.keys.map(({ kid, publicKey }) => ({ kid, ...publicKey.export({ format: 'jwk' }) })) });
  const redeem = (code: string) => [codes.get(code), providers.repeatsCodes || codes.delete(code)][0];

  const asApple = (answer) => async (form) => {
    const expected = { issuer: 'TEAM123456', subject: form.client_id, audience: APPLE, currentDate: now() };
    const signed = await jwtVerify(form.client_secret, teamKey.publicKey, expected).catch(() => null);
    const isKnown = signed?.protectedHeader.kid === 'KEY1234567' && form.client_id === APP;
    return isKnown ? answer(form) : json({ error: 'invalid_client' }, 400);
  };
  const routes = {
    '/auth/keys': keySet,
    '/google/certs': keySet,
    '/studio/keys': keySet,
    '/studio/.well-known/openid-configuration': () =>
      json({ issuer: `${providers.url}/studio`, jwks_uri: `${providers.url}/studio/keys` }),
    '/auth/token': asApple(({ code, grant_type, redirect_uri }) => {
      const sub = grant_type === 'authorization_code' && redirect_uri === redirects.get(code) && redeem(code);
      if (!sub) return json({ error: 'invalid_grant' }, 400);
      return json({ refresh_token: `refresh-of-${sub}`, id_token: new UnsecuredJWT({ sub }).encode() });
    }),
    '/auth/revoke': asApple(({ token }) => {
      providers.revoked.push(token);
      return { status: 200, body: '' };
    }),
    '/sns/jscode2session': ({ appid, secret, js_code }) => {
      if (appid !== 'wx1234' || secret !== WECHAT_SECRET) return json({ errcode: 40125 });
      const openid = redeem(js_code);
      return json(openid ? { openid, session_key: 'a-session-key' } : { errcode: 40029, errmsg: 'invalid code' });
    },
  };
  const http = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, providers.url);
    const form = Object.fromEntries(new URLSearchParams(search || (await text(request))));
    providers.asked.push(pathname);
    if (providers.fault === 'stall') return;
    const { status, body } = providers.fault ?? (await routes[pathname](form));
    response.writeHead(status).end(body);
  });

  const providers = {
    url: '',
    keys: [newSigningKey()],
    asked: [] as string[],
    revoked: [] as string[],
    /** In place of every answer. */
    fault: undefined as undefined | 'stall' | { status: number; body: string },
    repeatsCodes: false,
    codeFor(subject: string, redirectUri?: string): string {
      const code = `code-${randomUUID()}`;
      codes.set(code, subject);
      redirects.set(code, redirectUri);
      return code;
    },
    /** What the provider hands to the game. */
    async grant(provider: string, sub: string, nonce: string, claims = {}, key = providers.keys[0]) {
      if (provider === 'wechat') return { token: providers.codeFor(sub) };
      const iss = { apple: APPLE, google: 'https://accounts.google.com' }[provider] ?? `${providers.url}/studio`;
      const iat = Math.floor(now().getTime() / 1000);
      const token = await new SignJWT({ iss, aud: APP, sub, nonce, iat, exp: iat + 3600, ...claims })
        .setProtectedHeader({ alg: 'RS256', kid: key.kid })
        .sign(key.privateKey);
      return { token, ...(provider === 'apple' && { authorizationCode: providers.codeFor(sub) }) };
    },
    /** The arguments of a sign-in or a link. */
    async proof(server, provider: string, subject: string = randomUUID(), claims = {}, key = undefined) {
      const { created } = await server.game().query('mutation { created: createSignInNonce { nonce nonceSecret } }');
      const granted = await providers.grant(provider, subject, created.nonce, claims, key);
      return { provider, nonceSecret: created.nonceSecret, ...granted };
    },
  };

  let folder: string;
  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const url = (providers.url = `http://127.0.0.1:${http.address().port}`);
    folder = mkdtempSync(join(tmpdir(), 'castellan-key-'));
    writeFileSync(join(folder, 'key.p8'), teamKey.privateKey.export({ type: 'pkcs8', format: 'pem' }));
    Object.assign(env, {
      APPLE_SIGN_IN_CLIENT_IDS: `${APP}.web, ${APP}`,
      APPLE_SIGN_IN_TEAM_ID: 'TEAM123456',
      APPLE_SIGN_IN_KEY_ID: 'KEY1234567',
      APPLE_SIGN_IN_KEY_FILE: join(folder, 'key.p8'),
      APPLE_SIGN_IN_URL: url,
      GOOGLE_SIGN_IN_CLIENT_IDS: APP,
      GOOGLE_SIGN_IN_KEYS_URL: `${url}/google/certs`,
      OIDC_PROVIDERS: `studio ${url}/studio ${APP}`,
      WECHAT_APP_ID: 'wx1234',
      WECHAT_APP_SECRET: WECHAT_SECRET,
      WECHAT_API_URL: url,
    });
  });
  afterEach(() => void Object.assign(providers, { fault: undefined, repeatsCodes: false }));
  afterAll(() => {
    http.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return providers;
}
