import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { editor, updateMutation } from '../../../../test/helpers/content';
import { newPlayer } from '../../../../test/helpers/player';
import { ALL_MODULES, STAFF_PASSWORD, startServer, useServer } from '../../../../test/harness';
import { DAY, HOUR } from '../../../core/clock';
import { nameOfAction } from './action-names';

const FIELDS = 'actorName action targetId outcome errorCode reason arguments before after';
const entries = async (client, args, fields = FIELDS) =>
  (await client.query(`{ auditLogs(${args}) { nodes { ${fields} } } }`)).auditLogs.nodes;

describe('the audit log', () => {
  const server = useServer({
    sample: true,
    env: { MODULES: ALL_MODULES },
    sdl: 'type Hook @collection(plural: "hooks") { id: ID!, options: JSON }',
  });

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

  it("finds a player's entries by their id or its start, in any case, and those about an id that is nobody's", async () => {
    const { id } = await newPlayer(server);
    const kick = (accountId) =>
      server.owner.raw(`mutation { kickPlayer(accountId: "${accountId}", reason: "Test") { id } }`);
    await kick(id);
    await kick('No-Such-Player');
    for (const search of [id, id.slice(0, 8), id.toUpperCase()])
      expect(await entries(server.owner, `search: "${search}"`)).toMatchObject([
        { action: 'kickPlayer', targetId: id },
      ]);
    expect(await entries(server.owner, 'search: "such-player"')).toMatchObject([{ outcome: 'FAILED' }]);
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

  it('names actions in both languages, and finds them by those names', async () => {
    const source = '{ auditLogs(search: "编辑关卡", first: 1) { nodes { action actionName } } }';
    const { body } = await server.owner.raw(source, {}, { 'accept-language': 'zh-CN' });
    expect(body.data.auditLogs.nodes).toEqual([{ action: 'updateLevel', actionName: '编辑关卡' }]);
    for (const by of ['search: "roll BACK"', 'filter: { action: "Roll back" }']) {
      expect(await entries(server.owner, by, 'actionName')).toEqual([{ actionName: 'Roll back' }]);
    }
  });

  it('has a name for every audited action outside the schema', () => {
    const root = fileURLToPath(new URL('../../..', import.meta.url));
    const sources = readdirSync(root, { recursive: true }).filter((path) => /(?<!\.test)\.ts$/.test(path));
    const AUDITED = /runSystemCommand\(services, '(\w+)'|action: '(\w+)'.*audited: true/g;
    const actions = sources.flatMap((path) =>
      [...readFileSync(join(root, path), 'utf8').matchAll(AUDITED)].map((found) => found[1] ?? found[2]),
    );
    expect(actions).toContain('eraseAccount');
    const unnamed = actions.filter((action) => !/\p{sc=Han}/u.test(nameOfAction(server.app.schemas.admin, action).zh));
    expect(unnamed).toEqual([]);
  });

  it('lists under a member what they did, and what was done to them', async () => {
    const member = await server.staff('operator');
    await editor(member).create('item', { name: 'Lantern' });
    const { viewer } = await member.query('{ viewer { id } }');
    const found = await entries(server.owner, `filter: { staffId: "${viewer.id}" }`, 'action');
    expect(found.map(({ action }) => action)).toEqual(['createItem', 'createStaffToken', 'createStaff']);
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

it('files the entries of an earlier release under their players', async () => {
  const server = await startServer();
  const player = await newPlayer(server, 'Wren');
  const id = await player.createCharacter('Quill');
  await server.owner.query('mutation { addMaintenanceTesters(players: ["WREN"]) }');
  await server.owner.error(`mutation { restoreCharacter(id: "${id}", reason: "Asked") { id } }`);
  await server.db.auditLog.updateMany({ data: { accountId: null, accountIds: [] } });

  const file = new URL(
    '../../../../../prisma/migrations/20261230100500_found_under_player/migration.sql',
    import.meta.url,
  );
  await server.db.$executeRawUnsafe(/^WITH entry AS[^;]+/m.exec(readFileSync(file, 'utf8'))[0]);
  expect(await entries(server.owner, `filter: { accountId: "${player.id}" }`, 'action accountId')).toEqual([
    { action: 'restoreCharacter', accountId: player.id },
    { action: 'addMaintenanceTesters', accountId: null },
  ]);
});

it('deletes entries past the retention that the owner set', async () => {
  const server = await startServer();
  server.clock.advance(2 * DAY);
  await server.owner.query('mutation { updateTeamPolicy(input: { auditRetentionDays: 30 }) { auditRetentionDays } }');
  server.clock.advance(29 * DAY);
  await server.app.services.housekeeping.runAll();
  expect((await server.db.auditLog.findMany()).map(({ action }) => action)).toEqual(['updateTeamPolicy']);
});
