import { expect, it } from 'vitest';
import { ALL_MODULES, useServer } from '../../../../test/harness';
import { everyPermission, newMember, newRole, outcomeOf, TEAM, uniqueName } from '../../../../test/helpers/team';

const server = useServer({ env: { MODULES: ALL_MODULES } });

it('offers every permission once, with a name in both languages', async () => {
  const { permissionGroups } = await server.owner.query('{ permissionGroups { permissions { id en zh } } }');
  const offered = permissionGroups.flatMap(({ permissions }) => permissions);
  expect(offered.map(({ id }) => id).toSorted()).toEqual(everyPermission(server).toSorted());
  for (const { zh } of offered) expect(zh).toMatch(/\p{Script=Han}/u);
});

it("applies an edit to its members' next request", async () => {
  const id = await newRole(server, ['content.read']);
  const { client } = await newMember(server, id);
  const access = () =>
    Promise.all(['levels', 'auditLogs'].map((list) => outcomeOf(client, `{ ${list} { totalCount } }`)));
  expect(await access()).toEqual(['OK', 'FORBIDDEN']);
  await server.owner.query(TEAM.updateRole, { id, input: { name: uniqueName(), permissions: ['audit.read'] } });
  expect(await access()).toEqual(['FORBIDDEN', 'OK']);
});

it('names the cause of a refusal', async () => {
  const create = (name, permissions = []) => server.owner.error(TEAM.createRole, { input: { name, permissions } });
  expect((await create(' owner ')).message).toBe('There is already a role called "owner".');
  expect((await create('Writers', ['everything'])).message).toMatch(/"everything", which is not a permission/);
  const input = { name: 'Viewer', permissions: [] };
  expect((await server.owner.error(TEAM.updateRole, { id: 'viewer', input })).message).toMatch(/built in/);
  expect((await server.owner.error(TEAM.deleteRole, { id: 'viewer' })).message).toMatch(/built in/);
});

it('deletes a role only while nobody has it, also against a request that gives it', async () => {
  const id = await newRole(server, []);
  const member = await newMember(server, id);
  expect((await server.owner.error(TEAM.deleteRole, { id })).message).toMatch(/role of 1 member/);
  await server.owner.query(TEAM.changeRole, { id: member.id, roleId: 'viewer' });

  const outcomes = await Promise.all([
    outcomeOf(server.owner, TEAM.deleteRole, { id }),
    outcomeOf(server.owner, TEAM.changeRole, { id: member.id, roleId: id }),
  ]);
  expect(outcomes.join()).toBeOneOf(['OK,BAD_USER_INPUT', 'CONFLICT,OK']);
});
