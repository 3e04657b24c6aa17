import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { askGame } from './api';

const SESSION = '{ token account { id supportCode } }';

export async function signInPlayer(url: string, username: string, password: string, mutation = 'signIn') {
  const query = `mutation ($username: String!, $password: String!) { session: ${mutation}(username: $username, password: $password) ${SESSION} }`;
  const { token, account } = (await askGame(url, query, { username, password })).session;
  return { ...account, username, token, ask: (text: string, variables = {}) => askGame(url, text, variables, token) };
}

/** A player with an email address and a character who has saved once. */
export async function createPlayer(url: string, name: string) {
  const player = await signInPlayer(url, `${name}_${randomUUID().slice(0, 6)}`, randomUUID(), 'register');
  const email = `${player.username}@example.com`.toLowerCase();
  await player.ask('mutation ($email: String) { setEmail(email: $email) { id } }', { email });
  const { character } = await player.ask('mutation { character: createCharacter(input: { name: "Wren" }) { id } }');
  const read = async () =>
    (await player.ask('query ($id: ID!) { character(id: $id) { id revision data level zone } }', character)).character;
  const save = async (data: object) =>
    player.ask(
      'mutation ($id: ID!, $revision: Int!, $data: JSON!) { saveCharacter(id: $id, revision: $revision, data: $data) { id } }',
      { id: character.id, revision: (await read()).revision, data },
    );
  await save({ tutorialStep: 3 });
  return { ...player, email, character: { id: character.id, read, save } };
}

/** Holds the player's event socket open, as a game does, and keeps what it sees. */
export function connectPlayer(url: string, token: string) {
  const seen = { events: [] as unknown[], closed: false };
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    // A lazy client would close the socket itself when the subscription ends.
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => undefined,
    on: { closed: () => (seen.closed = true) },
  });
  client.subscribe(
    { query: 'subscription { playerEvents { kind reason } }' },
    { next: ({ data }) => seen.events.push(data?.playerEvents), error: () => undefined, complete: () => undefined },
  );
  return seen;
}
