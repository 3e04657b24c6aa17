import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import {
  enrol,
  everythingKept,
  newMember,
  newRole,
  outcomeOf,
  resultOf,
  TEAM,
  uniqueName,
  VIEWER,
} from '../../../../test/helpers/team';
import { DAY } from '../../../core/clock';

const server = useServer();
const ACCEPT = `mutation ($token: String!, $password: String!) {
  result: acceptInvitation(token: $token, password: $password) { username roleName } }`;
const password = 'a password of my own';
const tokenOf = (url) => url.split('/admin/join#token=')[1];
const accept = (token, chosen = password) => outcomeOf(server.admin(), ACCEPT, { token, password: chosen });
const statusOf = async (id) =>
  (await resultOf(server.owner, 'query ($id: ID!) { result: staffMember(id: $id) { status } }', { id })).status;

async function invite(roleId = 'viewer', by = server.owner) {
  const username = uniqueName();
  const { staffId, url } = await resultOf(by, TEAM.invite, { input: { username, roleId } });
  return { id: staffId, username, token: tokenOf(url) };
}

it('lets the invited person choose a password, once', async () => {
  const { id, username, token } = await invite();
  expect(await statusOf(id)).toBe('PENDING');
  expect(await outcomeOf(server.admin(), TEAM.signIn, { username, password })).toBe('UNAUTHENTICATED');
  expect(
    await resultOf(server.admin(), 'query ($token: String!) { result: invitation(token: $token) { username } }', {
      token,
    }),
  ).toEqual({ username });
  expect(await accept(token, 'short')).toBe('BAD_USER_INPUT');

  expect((await Promise.all([1, 2, 3].map(() => accept(token)))).toSorted()).toEqual(['NOT_FOUND', 'NOT_FOUND', 'OK']);
  expect(await outcomeOf(server.admin(), TEAM.signIn, { username, password })).toBe('OK');
  expect(await statusOf(id)).toBe('ACTIVE');
  for (const secret of [token, password]) expect(await everythingKept(server)).not.toContain(secret);
});

it('refuses a username that is taken in another case', async () => {
  expect(await outcomeOf(server.owner, TEAM.invite, { input: { username: 'OWNER', roleId: 'viewer' } })).toBe(
    'CONFLICT',
  );
});

it('expires a link after three days, and a reset gives a new one', async () => {
  const { id, token } = await invite();
  server.clock.advance(3 * DAY);
  expect(await accept(token)).toBe('NOT_FOUND');
  expect(await statusOf(id)).toBe('LINK_EXPIRED');
  const replaced = await resultOf(server.owner, TEAM.reset, { id });
  const latest = await resultOf(server.owner, TEAM.reset, { id });
  expect(await accept(tokenOf(replaced.url))).toBe('NOT_FOUND');
  expect(await accept(tokenOf(latest.url))).toBe('OK');
});

it('voids the link of a member who is disabled', async () => {
  const { id, token } = await invite();
  await server.owner.query(TEAM.disable, { id });
  expect(await outcomeOf(server.owner, TEAM.reset, { id })).toBe('CONFLICT');
  expect(await accept(token)).toBe('NOT_FOUND');
});

it('lets no link give more than its issuer holds when it is used', async () => {
  const manager = await newMember(server, await newRole(server, ['team.manage', 'content.read']));
  const roleId = await newRole(server, ['content.read']);
  const [promoted, widened, orphaned, control] = [
    await invite(roleId, manager.client),
    await invite(roleId, manager.client),
    await invite(await newRole(server, []), manager.client),
    await invite(roleId, manager.client),
  ];
  expect(await accept(control.token)).toBe('OK');

  await server.owner.query(TEAM.changeRole, { id: promoted.id, roleId: 'owner' });
  expect(await accept(promoted.token)).toBe('NOT_FOUND');
  await server.owner.query(TEAM.updateRole, { id: roleId, input: { name: uniqueName(), permissions: ['audit.read'] } });
  expect(await accept(widened.token)).toBe('NOT_FOUND');
  await server.owner.query(TEAM.disable, { id: manager.id });
  expect(await accept(orphaned.token)).toBe('NOT_FOUND');
});

it('resets the password, the sign-ins, TOTP and the lock of anyone but the caller', async () => {
  const { id, client, credentials } = await newMember(server, 'owner');
  expect(await outcomeOf(client, TEAM.reset, { id })).toBe('NOT_ALLOWED');
  await enrol(server, client);
  const { url } = await resultOf(server.owner, TEAM.reset, { id });
  expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
  for (let attempt = 0; attempt < 5; attempt++) {
    expect(await outcomeOf(server.admin(), TEAM.signIn, credentials)).toBe('UNAUTHENTICATED');
  }
  expect(await accept(tokenOf(url))).toBe('OK');
  expect(await outcomeOf(server.admin(), TEAM.signIn, { ...credentials, password })).toBe('OK');
});
