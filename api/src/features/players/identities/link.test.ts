import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import {
  dumpDatabase,
  newGuest,
  newPlayer,
  PLAYER_PASSWORD,
  signedIn,
  tally,
  times,
} from '../../../../test/helpers/player';
import { IDENTITY_SIGN_IN, LINK, UNLINK, useProviders } from '../../../../test/helpers/sign-in-providers';
import { HOUR, MINUTE } from '../../../core/clock';

const env = { RATE_LIMITS: 'off' };
const providers = useProviders(env, () => server.clock.now());
const server = useServer({ sample: true, env });
const proof = (...args) => providers.proof(server, ...args);
const enter = async (...args) => signedIn(server, IDENTITY_SIGN_IN, await proof(...args));
const link = async (player, ...args) => (await player.query(LINK, await proof(...args))).linkIdentity;
const identitiesOf = async (player) => (await player.query('{ myIdentities { id provider } }')).myIdentities;
const staffDo = (name, { id }, fields = 'id') =>
  server.owner.query(`mutation { result: ${name}(accountId: "${id}", reason: "Asked") { ${fields} } }`);

test.each(['apple', 'google', 'wechat', 'studio'])('a guest links %s, and comes back with it', async (provider) => {
  const guest = await newGuest(server);
  const linked = await link(guest, provider, 'a-guest');
  expect(await link(guest, provider, 'a-guest')).toEqual(linked);
  expect(await identitiesOf(guest)).toEqual([{ id: linked.id, provider }]);
  expect((await enter(provider, 'a-guest')).id).toBe(guest.id);
  expect(await server.db.accountEvent.count({ where: { accountId: guest.id, kind: 'linkIdentity' } })).toBe(1);
});

test('a taken identity describes its account and merges nothing, and the same proof then switches', async () => {
  const [owner, guest] = [await enter('apple', 'taken'), await newGuest(server)];
  await owner.createCharacter('Wren');
  const given = await proof('apple', 'taken');
  expect(await guest.error(LINK, given)).toMatchObject({
    code: 'CONFLICT',
    account: { id: owner.id, supportCode: owner.supportCode, characters: [{ name: 'Wren', level: 1 }] },
  });
  expect(await identitiesOf(guest)).toEqual([]);
  expect((await signedIn(server, IDENTITY_SIGN_IN, given)).id).toBe(owner.id);
});

test('of several accounts that link one identity at once, one gets it', async () => {
  const guests = await Promise.all(times(4, () => newGuest(server)));
  const links = guests.map(async (guest) => guest.raw(LINK, await proof('google', 'wanted')));
  expect(await tally(links)).toEqual({ OK: 1, CONFLICT: 3 });
});

test('a link needs the password if there is one, a good proof and a token that still holds', async () => {
  const player = await newPlayer(server);
  const given = await proof('wechat');
  for (const password of [null, 'not the password'])
    expect((await player.error(LINK, { ...given, password })).fields).toMatchObject([{ path: 'password' }]);
  const password = PLAYER_PASSWORD;
  const bad = { ...(await proof('google', 'a', { aud: 'other' })), password };
  expect(await player.error(LINK, bad)).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path: 'token' }] });
  await player.query(LINK, { ...given, password });

  await staffDo('kickPlayer', player);
  expect(await player.error(LINK, { ...(await proof('google')), password })).toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a link whose answer was lost can be sent again, and its proof is good for nothing else', async () => {
  const [guest, other, given] = [await newGuest(server), await newGuest(server), await proof('google')];
  const first = await guest.query(LINK, given);
  expect(await guest.query(LINK, given)).toEqual(first);
  expect((await other.error(LINK, given)).fields).toMatchObject([{ path: 'token' }]);
  expect(await server.game().error(IDENTITY_SIGN_IN, given)).toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('staff see which providers open an account', async () => {
  const guest = await newGuest(server);
  const read = async () => (await server.owner.query(`{ account(id: "${guest.id}") { guest providers } }`)).account;
  expect(await read()).toEqual({ guest: true, providers: [] });
  for (const provider of ['studio', 'google', 'google']) await link(guest, provider);
  expect(await read()).toEqual({ guest: true, providers: ['google', 'studio'] });
});

describe('unlinking', () => {
  test("by staff keeps an account's last identity, until a recovery code opens it", async () => {
    const player = await enter('google');
    await link(player, 'studio');
    const unlink = ({ id }) => `mutation { unlinkIdentity(id: "${id}", reason: "Wrong account") { id } }`;
    const both = await identitiesOf(player);
    await staffDo('createRecoveryCode', player, 'code');
    await server.db.account.update({ where: { id: player.id }, data: { recoveryExpiresAt: server.clock.now() } });
    expect(await tally(both.map((one) => server.owner.raw(unlink(one))))).toEqual({ OK: 1, NOT_ALLOWED: 1 });

    const { result } = await staffDo('createRecoveryCode', player, 'code');
    await server.owner.query(unlink(await server.db.identity.findFirst({ where: { accountId: player.id } })));
    const recover = `mutation { signInWithRecoveryCode(code: "${result.code}", deviceSecret: "${randomUUID()}") { account { id } } }`;
    expect((await server.game().query(recover)).signInWithRecoveryCode.account.id).toBe(player.id);
  });

  test('keeps the last way in, also when two go at once', async () => {
    const player = await enter('google');
    const [first] = await identitiesOf(player);
    expect(await player.error(UNLINK, first)).toMatchObject({ code: 'NOT_ALLOWED', messageKey: 'lastWayIn' });
    const second = await link(player, 'studio');
    expect((await tally([first, second].map((identity) => player.raw(UNLINK, identity)))).OK).toBe(1);
    expect(await server.db.identity.count({ where: { accountId: player.id } })).toBe(1);
  });

  test('counts a device only if the caller holds it, and ends the sign-ins that came through the identity', async () => {
    const guest = await newGuest(server);
    const { id } = await link(guest, 'google', 'moving-on');
    const elsewhere = await enter('google', 'moving-on');
    for (const deviceSecret of [null, randomUUID()])
      expect(await elsewhere.error(UNLINK, { id, deviceSecret })).toMatchObject({ code: 'NOT_ALLOWED' });
    const { unlinkIdentity } = await guest.query(UNLINK, { id, deviceSecret: guest.secret });
    expect(await identitiesOf(server.game(unlinkIdentity.token))).toEqual([]);
    expect(await elsewhere.error('{ me { id } }')).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await enter('google', 'moving-on')).id).not.toBe(guest.id);
  });

  test("counts a password, and finds nobody else's identity", async () => {
    const player = await newPlayer(server);
    const { linkIdentity } = await player.query(LINK, { ...(await proof('google')), password: PLAYER_PASSWORD });
    expect(await (await newPlayer(server)).error(UNLINK, linkIdentity)).toMatchObject({ code: 'NOT_FOUND' });
    await player.query(UNLINK, linkIdentity);
  });
});

describe("a studio's server", () => {
  const VOUCH = `mutation ($accountId: ID!, $subject: String!, $provider: String! = "steam") {
    linkIdentity(accountId: $accountId, provider: $provider, subject: $subject, reason: "Checked by our server") { id }
  }`;
  async function keyWith(...permissions) {
    const create = 'mutation ($input: CreateApiKeyInput!) { createApiKey(input: $input) { token } }';
    const { createApiKey } = await server.owner.query(create, { input: { name: randomUUID(), permissions } });
    return server.admin(createApiKey.token);
  }

  test('links an identity with a permission of its own, then finds the player and signs them in', async () => {
    const [guest, other] = [await newGuest(server), await newGuest(server)];
    const [linker, tokens] = [await keyWith('players.link'), await keyWith('players.tokens')];
    const args = { accountId: guest.id, subject: '76561198000000001' };
    const find = () => tokens.query(`{ id: accountIdOfIdentity(provider: "steam", subject: "${args.subject}") }`);
    for (const caller of [tokens, await server.staff('support')])
      expect(await caller.error(VOUCH, args)).toMatchObject({ code: 'FORBIDDEN' });
    expect(await find()).toEqual({ id: null });

    for (let round = 0; round < 2; round++)
      expect(await linker.query(VOUCH, args)).toEqual({ linkIdentity: { id: guest.id } });
    const conflict = await linker.error(VOUCH, { ...args, accountId: other.id });
    expect(conflict).toMatchObject({ code: 'CONFLICT', account: { id: guest.id } });
    expect(await linker.error(VOUCH, { ...args, provider: 'device' })).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await find()).toEqual({ id: guest.id });
    const issue = `mutation { issued: issuePlayerToken(provider: "steam", subject: "${args.subject}") { accountId } }`;
    expect(await tokens.query(issue)).toEqual({ issued: { accountId: guest.id } });

    const page = `{ timeline(accountId: "${guest.id}") { nodes { kind details } }
      accounts(search: "${args.subject}") { nodes { id } } }`;
    const [seen, masked] = [await server.owner.query(page), await (await server.staff('viewer')).query(page)];
    expect(seen.accounts.nodes).toEqual([{ id: guest.id }]);
    expect(seen.timeline.nodes).toContainEqual({ kind: 'linkIdentity', details: expect.objectContaining(args) });
    expect(masked.accounts.nodes).toEqual([]);
    expect(JSON.stringify(masked)).not.toContain(args.subject);
  });

  test('links at most 20 to an account', async () => {
    const { id: accountId } = await newGuest(server);
    const links = times(21, () => server.owner.raw(VOUCH, { accountId, subject: randomUUID() }));
    expect(await tally(links)).toEqual({ OK: 20, NOT_ALLOWED: 1 });
  });
});

test('securing an account undoes what a thief linked, and keeps the identity that created it', async () => {
  const victim = await enter('apple', 'the-victim');
  await link(victim, 'google', 'the-thief');
  await staffDo('secureAccount', victim, 'recoveryCode');
  expect((await enter('google', 'the-thief')).id).not.toBe(victim.id);
  expect((await enter('apple', 'the-victim')).id).toBe(victim.id);
});

describe("Apple's token", () => {
  async function after(wait = 0) {
    server.clock.advance(wait);
    await server.app.services.housekeeping.runAll();
  }
  const timesRevoked = (subject) => providers.revoked.filter((token) => token === `refresh-of-${subject}`).length;
  async function linkedGuest() {
    const [guest, subject] = [await newGuest(server), randomUUID()];
    const { id } = await link(guest, 'apple', subject);
    const unlink = () => guest.query(UNLINK, { id, deviceSecret: guest.secret });
    return { guest, subject, id, unlink };
  }

  test('is kept sealed and out of the export, and revoked with an erasure, which leaves no trace', async () => {
    const { guest, subject } = await linkedGuest();
    await after();
    expect(await dumpDatabase(server)).not.toContain('refresh-of');
    const { data } = await server.owner.query(`mutation { data: exportPlayerData(accountId: "${guest.id}") }`);
    expect(data.identities).toContainEqual(expect.objectContaining({ provider: 'apple', subject }));
    expect(timesRevoked(subject)).toBe(0);

    await server.db.account.update({ where: { id: guest.id }, data: { eraseAt: server.clock.now() } });
    for (let round = 0; round < 3; round++) await after();
    expect(timesRevoked(subject)).toBe(1);
    expect(await dumpDatabase(server)).not.toContain(subject);
    expect(await server.db.appleGrant.count({ where: { identityId: null } })).toBe(0);
  });

  test('is revoked when support unlinks it, even before its code was traded', async () => {
    const { id, subject } = await linkedGuest();
    await server.owner.query(`mutation { unlinkIdentity(id: "${id}", reason: "Sold") { id } }`);
    await after();
    expect(timesRevoked(subject)).toBe(1);
  });

  test("is not revoked once its user has signed in again, nor taken from another user's code", async () => {
    const { subject, unlink } = await linkedGuest();
    await after();
    await unlink();
    await enter('apple', subject);
    const given = { ...(await proof('apple')), authorizationCode: providers.codeFor('a-bystander') };
    const { id: accountId } = await signedIn(server, IDENTITY_SIGN_IN, given);
    await after();
    expect(timesRevoked(subject)).toBe(0);
    expect(await server.db.appleGrant.count({ where: { identity: { accountId } } })).toBe(0);
  });

  test('is got for a sign-in on the web too, whose code Apple trades only with its redirect URI', async () => {
    const [subject, redirectUri] = [randomUUID(), 'https://game.example.com/apple?from=web'];
    const given = { ...(await proof('apple', subject)), authorizationCode: providers.codeFor(subject, redirectUri) };
    const signIn = IDENTITY_SIGN_IN.replace('createAccount: $', `redirectUri: "${redirectUri}", $&`);
    const { id: accountId } = await signedIn(server, signIn, given);
    await server.db.identity.deleteMany({ where: { accountId } });
    await after();
    expect(timesRevoked(subject)).toBe(1);
  });

  test('is revoked although the code of a later sign-in could never be traded', async () => {
    const { subject, id: identityId, unlink } = await linkedGuest();
    await after();
    await enter('apple', subject);
    await server.db.appleGrant.updateMany({ where: { identityId }, data: { triesLeft: 1 } });
    providers.fault = { status: 500, body: '' };
    await after();
    providers.fault = undefined;
    expect(await server.db.appleGrant.count({ where: { identityId, state: 'FAILED' } })).toBe(1);
    await unlink();
    await after();
    expect(timesRevoked(subject)).toBe(1);
  });

  test('is tried again while Apple fails, and then waits on the jobs page', async () => {
    const { subject, unlink } = await linkedGuest();
    providers.fault = { status: 500, body: '' };
    await after();
    providers.fault = undefined;
    await after(MINUTE);
    await unlink();
    providers.fault = { status: 400, body: '{"error":"invalid_client"}' };
    const start = server.clock.now();
    for (let tries = 0; tries < 10; tries++) await after(2 * HOUR);
    server.clock.set(start);
    const owner = await server.staff('owner');
    const { jobs } = await owner.query('{ jobs(kind: "appleToken") { nodes { id state error } } }');
    expect(jobs.nodes).toMatchObject([{ state: 'FAILED', error: expect.stringContaining('APPLE_SIGN_IN_') }]);

    providers.fault = undefined;
    await owner.query(`mutation { retryJob(id: "${jobs.nodes[0].id}") }`);
    await after();
    expect(timesRevoked(subject)).toBe(1);
    expect(JSON.stringify(server.logs)).not.toContain('refresh-of');
  });
});
