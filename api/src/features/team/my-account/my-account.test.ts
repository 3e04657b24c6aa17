import { beforeEach, expect, it } from 'vitest';
import { STAFF_PASSWORD, useServer } from '../../../../test/harness';
import {
  enrol,
  everythingKept,
  newApiKey,
  newMember,
  outcomeOf,
  resultOf,
  TEAM,
  VIEWER,
} from '../../../../test/helpers/team';
import { MINUTE } from '../../../core/clock';

const server = useServer();
const CHANGE =
  'mutation ($from: String!, $to: String!) { changeOwnPassword(currentPassword: $from, newPassword: $to) }';
const withBoth = (field) =>
  `mutation ($password: String!, $totp: String!) { result: ${field}(currentPassword: $password, totp: $totp) }`;
const POLICY = 'mutation ($on: Boolean) { updateTeamPolicy(input: { requireTotp: $on }) { requireTotp } }';
const signIn = (credentials, totp?) => outcomeOf(server.admin(), TEAM.signIn, { ...credentials, totp });
const secondClient = async (credentials) =>
  server.admin((await resultOf(server.admin(), TEAM.signIn, credentials)).token);

beforeEach(() => server.clock.advance(10 * MINUTE));

async function enrolled(roleId = 'viewer') {
  const member = await newMember(server, roleId);
  return { ...member, ...(await enrol(server, member.client)) };
}

it('changes the password and ends the other sign-ins', async () => {
  const { client, credentials } = await newMember(server, 'viewer');
  const other = await secondClient(credentials);
  expect((await client.error(CHANGE, { from: STAFF_PASSWORD, to: STAFF_PASSWORD })).message).toMatch(/must differ/);
  await client.query(CHANGE, { from: STAFF_PASSWORD, to: 'another password' });
  expect([await outcomeOf(client, VIEWER), await outcomeOf(other, VIEWER)]).toEqual(['OK', 'UNAUTHENTICATED']);
  expect(await signIn(credentials)).toBe('UNAUTHENTICATED');
  expect(await signIn({ ...credentials, password: 'another password' })).toBe('OK');
});

it('throttles guesses at the current password', async () => {
  const { client } = await newMember(server, 'viewer');
  for (let guess = 0; guess < 5; guess++) {
    expect((await client.error(CHANGE, { from: 'guess', to: 'another password' })).message).toBe(
      'currentPassword is wrong.',
    );
  }
  expect(await outcomeOf(client, CHANGE, { from: STAFF_PASSWORD, to: 'another password' })).toBe('RATE_LIMITED');
});

it('asks for a code once enrolled, ends older sign-ins, and keeps no secret readable', async () => {
  const { client, credentials } = await newMember(server, 'viewer');
  const other = await secondClient(credentials);
  const { secret, code, recoveryCodes } = await enrol(server, client);
  expect(await outcomeOf(other, VIEWER)).toBe('UNAUTHENTICATED');
  expect(await server.admin().error(TEAM.signIn, credentials)).toMatchObject({
    code: 'UNAUTHENTICATED',
    totp: 'needed',
  });
  expect(await server.admin().error(TEAM.signIn, { ...credentials, password: 'guess' })).not.toHaveProperty('totp');
  expect(await signIn({ ...credentials, password: 'guess' }, code())).toBe('UNAUTHENTICATED');
  expect(await signIn(credentials, code(2 * MINUTE))).toBe('UNAUTHENTICATED');
  expect(await signIn(credentials, code())).toBe('OK');
  expect(await signIn(credentials, recoveryCodes[0].toUpperCase())).toBe('OK');
  const kept = await everythingKept(server);
  for (const value of [secret, ...recoveryCodes]) expect(kept.toLowerCase()).not.toContain(value.toLowerCase());
});

it('accepts a code once, also from requests at once', async () => {
  const { client, credentials, code, recoveryCodes } = await enrolled();
  expect(await signIn(credentials, code(-30_000)), 'the code that enrolled').toBe('UNAUTHENTICATED');
  for (const totp of [code(), recoveryCodes[3]]) {
    const outcomes = await Promise.all([1, 2, 3].map(() => signIn(credentials, totp)));
    expect(outcomes.toSorted()).toEqual(['OK', 'UNAUTHENTICATED', 'UNAUTHENTICATED']);
    expect(await signIn(credentials, totp)).toBe('UNAUTHENTICATED');
  }
  expect((await client.query(VIEWER)).viewer.recoveryCodesLeft).toBe(9);
});

it('counts wrong codes toward the lock, which the password alone does not forgive', async () => {
  const { credentials, code } = await enrolled();
  for (let guess = 0; guess < 5; guess++) {
    expect(await signIn(credentials)).toBe('UNAUTHENTICATED');
    expect(await signIn(credentials, 'not a code')).toBe('UNAUTHENTICATED');
  }
  expect(await signIn(credentials, code())).toBe('RATE_LIMITED');
});

it('needs both factors to replace the recovery codes or turn TOTP off', async () => {
  const { client, credentials, code, recoveryCodes } = await enrolled();
  const { password } = credentials;
  for (const source of [withBoth('renewRecoveryCodes'), withBoth('disableTotp')]) {
    expect(await outcomeOf(client, source, { password, totp: 'not a code' })).toBe('BAD_USER_INPUT');
    expect(await outcomeOf(client, source, { password: 'guess', totp: code() })).toBe('BAD_USER_INPUT');
  }
  const renewed = await resultOf(client, withBoth('renewRecoveryCodes'), { password, totp: code() });
  expect(await signIn(credentials, recoveryCodes[0])).toBe('UNAUTHENTICATED');
  await client.query(withBoth('disableTotp'), { password, totp: renewed[0] });
  expect(await signIn(credentials)).toBe('OK');
});

it('lets a member without TOTP do nothing but enrol while the policy requires it', async () => {
  const owner = await enrolled('owner');
  const { client } = await newMember(server, 'viewer');
  const key = await newApiKey(server, ['content.read']);
  const LEVELS = '{ levels { totalCount } }';
  expect((await server.owner.error(POLICY, { on: true })).message).toMatch(/your own account first/);

  await owner.client.query(POLICY, { on: true });
  expect(await client.error(LEVELS)).toMatchObject({ code: 'FORBIDDEN', totp: 'enrol' });
  expect(await outcomeOf(client, CHANGE, { from: STAFF_PASSWORD, to: 'another password' })).toBe('FORBIDDEN');
  expect((await client.query(VIEWER)).viewer).toMatchObject({ totpRequired: true, permissions: ['signedIn'] });
  expect(await outcomeOf(key.client, LEVELS)).toBe('OK');
  await enrol(server, client);
  expect(await outcomeOf(client, LEVELS)).toBe('OK');

  await owner.client.query(POLICY, { on: false });
  expect(await outcomeOf(server.owner, LEVELS)).toBe('OK');
  expect(await everythingKept(server)).toContain('"requireTotp":true');
});
