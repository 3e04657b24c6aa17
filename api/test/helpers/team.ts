import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { STAFF_PASSWORD, type Client, type TestServer } from '../harness';

export const VIEWER = '{ viewer { id username roleName permissions totpEnabled totpRequired recoveryCodesLeft } }';
export const TEAM = {
  signIn: `mutation ($username: String!, $password: String!, $totp: String) {
    result: createStaffToken(username: $username, password: $password, totp: $totp) { token } }`,
  createStaff: 'mutation ($input: CreateStaffInput!) { result: createStaff(input: $input) { id } }',
  invite: 'mutation ($input: InviteStaffInput!) { result: inviteStaff(input: $input) { staffId url } }',
  changeRole: 'mutation ($id: ID!, $roleId: ID!) { result: changeStaffRole(id: $id, roleId: $roleId) { roleId } }',
  disable: 'mutation ($id: ID!) { result: disableStaff(id: $id, reason: "Left") { status } }',
  enable: 'mutation ($id: ID!) { result: enableStaff(id: $id) { status } }',
  reset: 'mutation ($id: ID!) { result: resetStaff(id: $id, reason: "Lost phone") { url } }',
  delete: 'mutation ($id: ID!) { result: deleteStaff(id: $id, reason: "Left") }',
  createRole: 'mutation ($input: RoleInput!) { result: createRole(input: $input) { id permissions } }',
  updateRole: 'mutation ($id: ID!, $input: RoleInput!) { result: updateRole(id: $id, input: $input) { id } }',
  deleteRole: 'mutation ($id: ID!) { result: deleteRole(id: $id) }',
  createKey: 'mutation ($input: CreateApiKeyInput!) { result: createApiKey(input: $input) { token apiKey { id } } }',
  revokeKey: 'mutation ($id: ID!) { result: revokeApiKey(id: $id, reason: "Leaked") { status } }',
};

export const everyPermission = (server: TestServer) => server.app.services.catalog.permissions.map(({ id }) => id);

export const uniqueName = () => `name-${randomUUID().slice(0, 8)}`;
export const resultOf = async (client: Client, source: string, variables = {}) =>
  (await client.query(source, variables)).result;

/** The error code, or OK. */
export async function outcomeOf(client: Client, source: string, variables = {}): Promise<string> {
  return (await client.raw(source, variables)).body.errors?.[0].extensions.code ?? 'OK';
}

export async function newRole(server: TestServer, permissions: string[]): Promise<string> {
  return (await resultOf(server.owner, TEAM.createRole, { input: { name: uniqueName(), permissions } })).id;
}

export async function newMember(server: TestServer, roleId: string) {
  const username = uniqueName();
  const client = await server.staff(roleId, username);
  const { viewer } = await client.query(VIEWER);
  return { id: viewer.id, client, credentials: { username, password: STAFF_PASSWORD } };
}

export async function newApiKey(server: Pick<TestServer, 'owner' | 'admin'>, permissions: string[], expiresAt?: Date) {
  const input = { name: uniqueName(), permissions, expiresAt };
  const { token, apiKey } = await resultOf(server.owner, TEAM.createKey, { input });
  return { id: apiKey.id, name: input.name, token, client: server.admin(token) };
}

/** Turns TOTP on, and moves the clock past the code that this used up. */
export async function enrol(server: TestServer, client: Client) {
  const { secret } = await resultOf(
    client,
    'mutation ($password: String!) { result: beginTotpEnrolment(currentPassword: $password) { secret } }',
    { password: STAFF_PASSWORD },
  );
  const code = (offset = 0) => new TOTP({ secret }).generate({ timestamp: server.clock.now().getTime() + offset });
  const recoveryCodes = await resultOf(client, 'mutation ($totp: String!) { result: enableTotp(totp: $totp) }', {
    totp: code(),
  });
  server.clock.advance(30_000);
  return { secret, code, recoveryCodes };
}

/** Everything that the team's tables, the audit log, stored results and the server's log hold. */
export async function everythingKept({ db, logs }: TestServer): Promise<string> {
  const tables = [db.staff, db.staffLink, db.apiKey, db.auditLog, db.idempotencyRecord];
  const rows = await Promise.all(tables.map((table) => table.findMany()));
  return JSON.stringify([rows, logs], (_key, value) => (typeof value === 'bigint' ? String(value) : value));
}
