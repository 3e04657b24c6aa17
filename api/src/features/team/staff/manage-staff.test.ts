import { describe, expect, it } from 'vitest';
import { onPostgres, STAFF_PASSWORD, startServer, useServer } from '../../../../test/harness';
import {
  everyPermission,
  newApiKey,
  newMember,
  newRole,
  outcomeOf,
  resultOf,
  TEAM,
  uniqueName,
  VIEWER,
} from '../../../../test/helpers/team';

describe('managing staff', () => {
  const server = useServer();

  it('applies a new role to the next request, and audits it', async () => {
    const { id, client } = await newMember(server, 'viewer');
    expect(await outcomeOf(client, '{ auditLogs { totalCount } }')).toBe('OK');
    await server.owner.query(TEAM.changeRole, { id, roleId: 'operator' });
    expect(await outcomeOf(client, '{ auditLogs { totalCount } }')).toBe('FORBIDDEN');
    const entry = await server.db.auditLog.findFirstOrThrow({ where: { action: 'changeStaffRole', targetId: id } });
    expect(entry.details).toMatchObject({ before: { role: 'Viewer' }, after: { role: 'Operator' } });
  });

  it('ends the sign-ins of a disabled member for good, and lets them back in once enabled', async () => {
    const { id, client, credentials } = await newMember(server, 'viewer');
    expect(await resultOf(server.owner, TEAM.disable, { id })).toEqual({ status: 'DISABLED' });
    expect((await server.admin().error(TEAM.signIn, credentials)).message).toMatch(/disabled/);
    expect((await server.admin().error(TEAM.signIn, { ...credentials, password: 'guess' })).message).toMatch(/wrong/);
    await server.owner.query(TEAM.enable, { id });
    expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
    expect(await outcomeOf(server.admin(), TEAM.signIn, credentials)).toBe('OK');
  });

  it('leaves no sign-in behind that raced with disabling', async () => {
    const { id, credentials } = await newMember(server, 'viewer');
    const signIns = [1, 2, 3].map(() => outcomeOf(server.admin(), TEAM.signIn, credentials));
    await Promise.all([...signIns, server.owner.query(TEAM.disable, { id })]);
    expect(await server.db.staffSession.count({ where: { staffId: id } })).toBe(0);
  });

  it('deletes a member and keeps their audit entries', async () => {
    const { id, client } = await newMember(server, 'viewer');
    await server.owner.query(TEAM.delete, { id });
    expect(await outcomeOf(client, VIEWER)).toBe('UNAUTHENTICATED');
    expect(await outcomeOf(server.owner, TEAM.delete, { id })).toBe('NOT_FOUND');
    expect(await server.db.auditLog.count({ where: { actorId: id } })).toBe(1);
  });

  it('stores no credential with a result that can be replayed', async () => {
    const { id } = await newMember(server, 'viewer');
    await server.owner.query('mutation ($id: ID!) { enableStaff(id: $id, requestId: "once") { id } }', { id });
    const stored = JSON.stringify(await server.db.idempotencyRecord.findMany());
    expect(stored).toContain(id);
    expect(stored).not.toContain('argon2');
  });

  it.each(['member', 'API key'])('lets no %s grant or take over more than it holds', async (kind) => {
    const held = ['team.manage', 'content.read'];
    const { client } = await (kind === 'member'
      ? newMember(server, await newRole(server, held))
      : newApiKey(server, held));
    const weakRole = await newRole(server, ['content.read']);
    const strongRole = await newRole(server, ['content.write']);
    const weak = await newMember(server, weakRole);
    const strong = await newMember(server, 'operator');
    const tooMuch = { name: uniqueName(), permissions: ['content.read', 'audit.read'] };

    const attempts = [
      [TEAM.createStaff, { input: { username: uniqueName(), password: STAFF_PASSWORD, roleId: 'owner' } }],
      [TEAM.invite, { input: { username: uniqueName(), roleId: strongRole } }],
      [TEAM.changeRole, { id: weak.id, roleId: 'operator' }],
      [TEAM.changeRole, { id: strong.id, roleId: weakRole }],
      ...[TEAM.disable, TEAM.enable, TEAM.reset, TEAM.delete].map((source) => [source, { id: strong.id }]),
      [TEAM.createRole, { input: tooMuch }],
      [TEAM.updateRole, { id: weakRole, input: tooMuch }],
      [TEAM.updateRole, { id: strongRole, input: { ...tooMuch, permissions: [] } }],
      [TEAM.deleteRole, { id: strongRole }],
      [TEAM.createKey, { input: tooMuch }],
      [TEAM.revokeKey, { id: (await newApiKey(server, ['audit.read'])).id }],
    ];
    for (const [source, variables] of attempts)
      expect(await outcomeOf(client, source, variables), source).toBe('FORBIDDEN');
    expect(await outcomeOf(strong.client, VIEWER)).toBe('OK');
    expect(await outcomeOf(client, TEAM.reset, { id: weak.id })).toBe('OK');
  });
});

it('keeps the last owner who can sign in, also against requests at once', async () => {
  const server = await startServer();
  const other = onPostgres ? await server.sibling() : server;
  const key = await newApiKey(server, everyPermission(server));
  const { viewer } = await server.owner.query(VIEWER);
  const removals = [TEAM.disable, TEAM.delete, TEAM.reset, TEAM.changeRole];
  const activeOwners = () =>
    server.db.staff.findMany({ where: { roleId: 'owner', disabled: false, passwordHash: { not: null } } });

  await server.owner.query(TEAM.invite, { input: { username: 'invited', roleId: 'owner' } });
  for (const source of removals) {
    expect(await key.client.error(source, { id: viewer.id, roleId: 'viewer' })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('last owner'),
    });
  }
  expect(await outcomeOf(server.owner, VIEWER)).toBe('OK');

  for (const source of [...removals, ...removals]) {
    const input = { username: uniqueName(), password: STAFF_PASSWORD, roleId: 'owner' };
    await key.client.query(TEAM.createStaff, { input });
    const outcomes = (await activeOwners()).map(({ id }, at) =>
      outcomeOf([server, other][at].admin(key.token), source, { id, roleId: 'viewer' }),
    );
    expect((await Promise.all(outcomes)).toSorted()).toEqual(['CONFLICT', 'OK']);
    expect(await activeOwners()).toHaveLength(1);
  }
});
