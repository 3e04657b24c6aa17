import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import {
  everythingKept,
  newApiKey,
  outcomeOf,
  resultOf,
  TEAM,
  uniqueName,
  VIEWER,
} from '../../../../test/helpers/team';
import { addTime, HOUR, MINUTE } from '../../../core/clock';

const server = useServer();
const read = (id) =>
  resultOf(server.owner, 'query ($id: ID!) { result: apiKey(id: $id) { status lastUsedAt } }', { id });

it('holds its chosen permissions, acts under its own name, and is stored only as a hash', async () => {
  const { id, name, token, client } = await newApiKey(server, ['team.manage']);
  expect((await client.query(VIEWER)).viewer).toMatchObject({
    id,
    username: name,
    permissions: ['signedIn', 'team.manage'],
  });
  expect(await outcomeOf(client, '{ levels { totalCount } }')).toBe('FORBIDDEN');
  await client.query(TEAM.createRole, { input: { name: uniqueName(), permissions: [] } });
  expect(await server.db.auditLog.findMany({ where: { actorId: id } })).toMatchObject([
    { actorKind: 'API_KEY', actorName: name, action: 'createRole' },
  ]);
  expect(await everythingKept(server)).not.toContain(token);
});

it('records its last use, and stops at its expiry', async () => {
  const expiresAt = addTime(server.clock.now(), HOUR);
  const { id, client } = await newApiKey(server, [], expiresAt);
  expect(await read(id)).toEqual({ status: 'ACTIVE', lastUsedAt: null });
  for (const wait of [MINUTE, MINUTE]) {
    server.clock.advance(wait);
    await client.query(VIEWER);
    expect((await read(id)).lastUsedAt).toBe(server.clock.now().toISOString());
  }
  server.clock.set(expiresAt);
  expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
  expect((await read(id)).status).toBe('EXPIRED');
  const input = { name: 'Late', permissions: [], expiresAt };
  expect((await server.owner.error(TEAM.createKey, { input })).message).toBe('expiresAt must be in the future.');
});

it('is refused from the request after its revocation', async () => {
  const { id, client } = await newApiKey(server, []);
  expect(await outcomeOf(client, VIEWER)).toBe('OK');
  expect(await resultOf(server.owner, TEAM.revokeKey, { id })).toEqual({ status: 'REVOKED' });
  expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
});

it.each([
  'signOut',
  'changeOwnPassword(currentPassword: "a", newPassword: "long enough")',
  'beginTotpEnrolment(currentPassword: "a") { uri }',
  'enableTotp(totp: "123456")',
  'disableTotp(currentPassword: "a", totp: "123456")',
  'createApiKey(input: { name: "Copy", permissions: [] }) { token }',
])('is told that %s is for staff', async (field) => {
  const { client } = await newApiKey(server, ['team.manage']);
  expect(await client.error(`mutation { ${field} }`)).toMatchObject({
    code: 'FORBIDDEN',
    message: expect.stringContaining('Only a member of staff'),
  });
});
