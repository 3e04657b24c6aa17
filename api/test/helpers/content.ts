import type { Client, TestServer } from '../harness';

const pascal = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

export const level = (number: number, overrides = {}) => ({
  id: `level-${number}`,
  level: number,
  sortOrder: number,
  imageUrl: '/assets/example.png',
  hint1: 'one',
  hint2: 'two',
  hint3: 'three',
  answer: `answer ${number}`,
  ...overrides,
});

export const createMutation = (type: string) =>
  `mutation ($input: Create${pascal(type)}Input!) { row: create${pascal(type)}(input: $input) { id revision } }`;

export const updateMutation = (type: string) =>
  `mutation ($id: ID!, $revision: Int!, $input: Update${pascal(type)}Input!) {
    row: update${pascal(type)}(id: $id, revision: $revision, input: $input) { id revision draftState }
  }`;

export const deleteMutation = (type: string) =>
  `mutation ($id: ID!, $revision: Int!) { delete${pascal(type)}(id: $id, revision: $revision) { id } }`;

/** As a game that grades offline does. */
export async function revealAnswers({ owner }): Promise<void> {
  await editor(owner).settings({ revealPuzzleAnswers: true });
  await editor(owner).publish();
}

export const PUBLISH = `mutation ($only: [ID!], $fingerprint: String) {
  publish(note: "test", only: $only, fingerprint: $fingerprint, acceptWarnings: true) { version }
}`;

export const SETTLE = `mutation ($edits: [HeldEditInput!]!, $putBack: Boolean!) {
  settleHeldEdits(edits: $edits, putBack: $putBack) { count }
}`;

export async function heldEdits(client: Client) {
  const change = 'change { key rowId kind title fields { field before after } }';
  return (await client.query(`{ heldEdits(first: 200) { nodes { id version revision ${change} } } }`)).heldEdits.nodes;
}

/** Edits content as an operator would. `type` is the row's query name, such as "mallPrice". */
export function editor(client: Client) {
  const revisionOf = async (type: string, id: string) => {
    const args = type.endsWith('Settings') ? '' : `(id: ${JSON.stringify(id)})`;
    return (await client.query(`{ row: ${type}${args} { revision } }`)).row.revision;
  };
  const update = async (type: string, id: string, input: object) =>
    (await client.query(updateMutation(type), { id, revision: await revisionOf(type, id), input })).row;
  return {
    revisionOf,
    update,
    create: async (type: string, input: object) => (await client.query(createMutation(type), { input })).row,
    remove: async (type: string, id: string) =>
      client.query(deleteMutation(type), { id, revision: await revisionOf(type, id) }),
    settings: (input: object) => update('gameSettings', 'default', input),
    publish: async (only?: string[]): Promise<number> => (await client.query(PUBLISH, { only })).publish.version,
    rollback: async (version: number): Promise<number> =>
      (await client.query(`mutation { rollback(version: ${version}, reason: "test") { version } }`)).rollback.version,
  };
}

export async function fetchSnapshot(server: TestServer, since?: number) {
  const response = await fetch(`${server.url}/content/snapshot${since === undefined ? '' : `?since=${since}`}`);
  return JSON.parse(await response.text());
}
