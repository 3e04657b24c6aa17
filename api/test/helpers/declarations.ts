import type { Client } from '../harness';

export const SAVE = `mutation ($name: String!, $sdl: String!, $revision: Int) {
  saveDeclaration(name: $name, sdl: $sdl, revision: $revision) { name revision draftState tables }
}`;

export const DELETE = `mutation ($name: String!, $withRows: Boolean) {
  deleteDeclaration(name: $name, withRows: $withRows) { name }
}`;

export const DISCARD = 'mutation ($only: [ID!]) { discardChanges(only: $only) { count } }';

/** Declares `Pet` as `pets`, with each field on a line of its own from line 3. */
export const table = (type: string, ...fields: string[]) =>
  [`type ${type} @collection(plural: "${type.toLowerCase()}s") {`, 'id: ID!', ...fields, '}'].join('\n');

export const declare = async (client: Client, name: string, sdl: string, revision?: number) =>
  (await client.query(SAVE, { name, sdl, revision })).saveDeclaration;

export async function listDeclarations(client: Client) {
  return (await client.query('{ declarations { name sdl revision draftState isFile supersededBy tables } }'))
    .declarations;
}

export async function pending(client: Client, only?: string[]) {
  const changes = 'changes { nodes { key kind fields { field before after } } }';
  const source = `query ($only: [ID!]) {
    pendingChanges(only: $only) { fingerprint errors { message } warnings { message rule } ${changes} }
  }`;
  const { pendingChanges } = await client.query(source, { only });
  return { ...pendingChanges, changes: pendingChanges.changes.nodes };
}
