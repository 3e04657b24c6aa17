import { randomUUID } from 'node:crypto';
import { getDirective } from '@graphql-tools/utils';
import type { GraphQLSchema } from 'graphql';
import type { Client, TestServer } from '../harness';
import type { Operation } from './operations';

export function directiveOf(schema: GraphQLSchema, { field }: Operation, name: string) {
  return getDirective(schema, field, name)?.[0];
}

export function codesOf(body): string[] {
  return (body.errors ?? []).map((error) => error.extensions?.code);
}

/** Sends operations as someone who signs in again whenever one of them has signed them out. */
export function staySignedIn(signIn: () => Promise<Client>) {
  let client: Client | undefined;
  return async (source: string, variables: object, { isPublic = false } = {}) => {
    client ??= await signIn();
    const response = await client.raw(source, { ...variables });
    if (isPublic || !codesOf(response.body).some((code) => ['UNAUTHENTICATED', 'BANNED'].includes(code)))
      return response;
    client = await signIn();
    return client.raw(source, { ...variables });
  };
}

/** A new player, or an anonymous client if the game API has no sign-in. */
export async function newPlayer(server: TestServer): Promise<Client> {
  if (!server.app.schemas.game.getMutationType()?.getFields().signInWithDevice) return server.game();
  const { signInWithDevice } = await server
    .game()
    .query('mutation ($secret: String!) { signInWithDevice(deviceSecret: $secret) { token } }', {
      secret: randomUUID(),
    });
  return server.game(signInWithDevice.token);
}
