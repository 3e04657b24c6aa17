import type { ApolloClient, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { print } from 'graphql';
import { useState } from 'react';
import { documentOf, type Operation, type Row } from '../fields';

export interface Write {
  /** A mutation of the catalog, which resolves to its result. */
  (operation: Operation, variables: Row, selection?: string): Promise<unknown>;
  <Data, Variables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Omit<Variables, 'requestId'>>,
  ): Promise<Data>;
}

// `crypto.randomUUID` is missing over plain HTTP.
const randomId = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** An attempt that follows a failure with the same input repeats its `requestId`, so a lost answer has one effect. */
export function createWrite(client: ApolloClient): Write {
  let unsettled: { input: string; requestId: string } | undefined;

  async function send(mutation: TypedDocumentNode<Row, Row>, variables: Row) {
    const input = JSON.stringify([print(mutation), variables]);
    if (unsettled?.input !== input) unsettled = { input, requestId: randomId() };
    const { data } = await client.mutate({ mutation, variables: { ...variables, requestId: unsettled.requestId } });
    unsettled = undefined;
    return data;
  }

  return async (mutation: Operation | TypedDocumentNode<Row, Row>, variables: Row, selection = '{ id }') =>
    'definitions' in mutation
      ? send(mutation, variables)
      : (await send(documentOf(mutation, selection), variables))?.result;
}

/** The console's one way to run a mutation. The client then refreshes what is on screen. */
export function useWrite(): Write {
  const client = useApolloClient();
  return useState(() => createWrite(client))[0];
}
