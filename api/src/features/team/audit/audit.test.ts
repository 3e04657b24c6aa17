import { describe, expect, it } from 'vitest';
import { editor, updateMutation } from '../../../../test/helpers/content';
import { STAFF_PASSWORD, startServer, useServer } from '../../../../test/harness';
import { DAY, HOUR } from '../../../core/clock';

const FIELDS = 'actorName action targetId outcome errorCode reason arguments before after';
const entries = async (client, args, fields = FIELDS) =>
  (await client.query(`{ auditLogs(${args}) { nodes { ${fields} } } }`)).auditLogs.nodes;

describe('the audit log', () => {
  const server = useServer({ sample: true, sdl: 'type Hook @collection(plural: "hooks") { id: ID!, options: JSON }' });

  it('records what succeeded, what failed and what was refused', async () => {
    const change = { id: 'level-01', revision: 1, input: { answer: 'changed' } };
    await server.owner.query(updateMutation('level'), change);
    await server.owner.error(updateMutation('level'), change);
    await (await server.staff('viewer', 'onlooker')).error(updateMutation('level'), change);

    expect(await entries(server.owner, 'filter: { targetId: "level-01" }', `${FIELDS} address`)).toMatchObject([
      { actorName: 'onlooker', outcome: 'REFUSED', errorCode: 'FORBIDDEN', arguments: change, after: null },
      { actorName: 'owner', outcome: 'FAILED', errorCode: 'CONFLICT' },
      {
        action: 'updateLevel',
        outcome: 'SUCCEEDED',
        address: '127.0.0.1',
        before: { answer: 'sunflower' },
        after: change.input,
      },
    ]);
  });

  it('holds no secret, however deep', async () => {
    await server.staff('support');
    await server
      .admin()
      .error('mutation { createStaffToken(username: "mistyped", password: "a wrong password") { token } }');
    await editor(server.owner).create('hook', { options: { targets: [{ apiKey: 'deep-secret' }] } });

    expect(await entries(server.owner, 'search: "mistyped"')).toMatchObject([
      { action: 'createStaffToken', outcome: 'REFUSED', arguments: { password: '[hidden]' } },
    ]);
    const stored = JSON.stringify([await server.db.auditLog.findMany({ omit: { sequence: true } }), server.logs]);
    for (const secret of [STAFF_PASSWORD, 'a wrong password', 'deep-secret', server.owner.token]) {
      expect(stored).not.toContain(secret);
    }
  });

  it('keeps no result of a request with a secret, so repeating it is a CONFLICT', async () => {
    const source = `mutation { createStaff(input: { username: "once", password: "long enough", roleId: "viewer" }, requestId: "r") { id } }`;
    await server.owner.query(source);
    expect(await server.owner.error(source)).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('already carried out'),
    });
  });

  it('neither shows nor searches personal data for a reader without that permission', async () => {
    const viewer = await server.staff('viewer');
    await server.owner.query(
      'mutation { rollback(version: 1, reason: "Asked by a@example.com from 192.0.2.7") { id } }',
    );

    expect(await entries(viewer, 'filter: { action: "rollback" }')).toMatchObject([
      { reason: 'Asked by [hidden] from [hidden]' },
    ]);
    for (const search of ['a@example', '192.0.2.7', '127.0.0.1']) {
      expect(await entries(viewer, `search: "${search}"`)).toEqual([]);
      expect(await entries(server.owner, `search: "${search}"`)).not.toEqual([]);
    }
    expect((await viewer.error('{ auditLogs { nodes { address } } }')).code).toBe('FORBIDDEN');
  });

  it('filters by actor, outcome and time, and takes % as text', async () => {
    server.clock.advance(HOUR);
    await editor(server.owner).create('item', { name: '100% wool' });
    const now = server.clock.now().toISOString();
    expect(await entries(server.owner, `filter: { at: { from: "${now}" } }`)).toMatchObject([{ action: 'createItem' }]);
    expect(await entries(server.owner, 'search: "%"')).toHaveLength(1);
    expect(await entries(server.owner, 'filter: { actorName: "ONLOOKER", outcome: REFUSED }')).toHaveLength(1);
  });

  it('pages through entries of the same instant', async () => {
    const seen: string[] = [];
    let page = { pageInfo: { endCursor: null, hasNextPage: true }, nodes: [] };
    while (page.pageInfo.hasNextPage) {
      const source =
        'query ($after: String) { auditLogs(first: 3, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }';
      page = (await server.owner.query(source, { after: page.pageInfo.endCursor })).auditLogs;
      seen.push(...page.nodes.map(({ id }) => id));
    }
    expect(seen).toEqual((await entries(server.owner, 'first: 200', 'id')).map(({ id }) => id));
  });
});

it('deletes entries past the retention that the owner set', async () => {
  const server = await startServer();
  server.clock.advance(2 * DAY);
  await server.owner.query('mutation { updateTeamPolicy(input: { auditRetentionDays: 30 }) { auditRetentionDays } }');
  server.clock.advance(29 * DAY);
  await server.app.services.housekeeping.runAll();
  expect((await server.db.auditLog.findMany()).map(({ action }) => action)).toEqual(['updateTeamPolicy']);
});
