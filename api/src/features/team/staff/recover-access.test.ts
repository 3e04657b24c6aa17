import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { enrol, everythingKept, newMember, outcomeOf, TEAM, VIEWER } from '../../../../test/helpers/team';

const server = useServer();
const recover = (username, clearTotp = false) => server.app.runTask('recoverAccess', { username, clearTotp });
const signIn = (credentials) => outcomeOf(server.admin(), TEAM.signIn, credentials);

it('enables the member, lifts the locks on their name and address, and is audited without the password', async () => {
  const { id, credentials } = await newMember(server, 'owner');
  await server.owner.query(TEAM.disable, { id });
  for (let guess = 0; guess < 20; guess++) {
    await signIn({ username: guess < 5 ? credentials.username : `typo${guess}`, password: 'guess' });
  }
  expect(await signIn({ username: 'anyone', password: 'guess' })).toBe('RATE_LIMITED');

  const { username, password } = await recover(credentials.username.toUpperCase());
  expect(await signIn({ username, password })).toBe('OK');
  expect(await signIn(credentials)).toBe('UNAUTHENTICATED');
  expect(await server.db.auditLog.count({ where: { actorKind: 'SYSTEM', targetId: id, outcome: 'SUCCEEDED' } })).toBe(
    1,
  );
  expect(await everythingKept(server)).not.toContain(password);
});

it('ends sign-ins, and clears TOTP only when asked', async () => {
  const { client, credentials } = await newMember(server, 'owner');
  await enrol(server, client);
  expect(await server.admin().error(TEAM.signIn, await recover(credentials.username))).toMatchObject({
    totp: 'needed',
  });
  expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
  expect(await signIn(await recover(credentials.username, true))).toBe('OK');
});

it('does not guess among several owners', async () => {
  await newMember(server, 'owner');
  await expect(recover(null)).rejects.toThrow(/several owners, so name one: .*owner/);
});
