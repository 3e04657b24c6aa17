import { randomUUID } from 'node:crypto';
import { OWNER } from './server.mjs';

async function post(url: string, query: string, variables: object, token?: string) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${query} failed: ${JSON.stringify(errors)}`);
  return data;
}

/** Asks the game API, as a player if given a token. */
export const askGame = (url: string, query: string, variables = {}, token?: string) =>
  post(`${url}/graphql`, query, variables, token);

/** The admin API as the owner: for arranging a test, and for playing the colleague who edits at the same time. */
export async function connectAdmin(url: string) {
  const endpoint = `${url}/admin/graphql`;
  const { createStaffToken } = await post(
    endpoint,
    'mutation ($username: String!, $password: String!) { createStaffToken(username: $username, password: $password) { token } }',
    OWNER,
  );
  const ask = (query: string, variables = {}) => post(endpoint, query, variables, createStaffToken.token);

  return {
    ask,
    async update(type: string, id: string, input: object) {
      const field = type.replace(/^./, (letter) => letter.toLowerCase());
      const { row } = await ask(`query ($id: ID!) { row: ${field}(id: $id) { revision } }`, { id });
      await ask(
        `mutation ($id: ID!, $revision: Int!, $input: Update${type}Input!) { update${type}(id: $id, revision: $revision, input: $input) { id } }`,
        { id, revision: row.revision, input },
      );
    },
    async publish(note: string): Promise<number> {
      const query = 'mutation ($note: String!) { publish(note: $note, acceptWarnings: true) { version } }';
      return (await ask(query, { note })).publish.version;
    },
    async liveVersion(): Promise<number> {
      return (await ask('{ liveRelease { version } }')).liveRelease.version;
    },
    async pendingCount(): Promise<number> {
      return (await ask('{ pendingChanges { totalCount } }')).pendingChanges.totalCount;
    },
    async createStaff(roleId: string) {
      const staff = { username: `${roleId}-${randomUUID().slice(0, 8)}`, password: randomUUID() };
      await ask('mutation ($input: CreateStaffInput!) { createStaff(input: $input) { id } }', {
        input: { ...staff, roleId },
      });
      return staff;
    },
  };
}

export type AdminApi = Awaited<ReturnType<typeof connectAdmin>>;
