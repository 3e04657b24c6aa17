import type { ApolloClient, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { getOperationAST, Kind, print, type DocumentNode } from 'graphql';
import { useState } from 'react';
import { documentOf, type Operation, type Row } from '../../fields';
import { errorDetails } from '../errors';
import { findFate, forgetLostRequest, LostAnswer, lostRequests, mayHaveHappened } from './lost-answer';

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

/** The mutation that a document calls, if it takes a `requestId`. A sign-in does not. */
function repeatableIn(document: DocumentNode): string | undefined {
  const { variableDefinitions = [], selectionSet } = getOperationAST(document) ?? {};
  const [root] = selectionSet?.selections ?? [];
  const takesId = variableDefinitions.some(({ variable }) => variable.name.value === 'requestId');
  return takesId && root?.kind === Kind.FIELD ? root.name.value : undefined;
}

/**
 * When an answer is lost, it finds out what happened: it resolves if the write was carried out, and else rejects with a
 * `LostAnswer`. An attempt that follows a failure with the same input repeats its `requestId`, so it has one effect.
 */
export function createWrite(client: ApolloClient): Write {
  let unsettled: { input: string; requestId: string } | undefined;

  async function send(mutation: TypedDocumentNode<Row, Row>, variables: Row): Promise<Row | undefined> {
    // The facts on screen may have moved on through the very write that is repeated.
    const input = JSON.stringify([print(mutation), { ...variables, shown: undefined }]);
    if (unsettled?.input !== input) unsettled = { input, requestId: randomId() };
    const { requestId } = unsettled;
    const name = repeatableIn(mutation);

    function settled() {
      unsettled = undefined;
      forgetLostRequest(requestId);
    }

    async function ask(): Promise<{ data?: Row; error?: unknown; isLost?: boolean }> {
      try {
        const { data } = await client.mutate({ mutation, variables: { ...variables, requestId } });
        settled();
        return { data };
      } catch (error) {
        if (name && mayHaveHappened(error)) return { error, isLost: true };
        const { messageKey } = errorDetails(error);
        if (messageKey !== 'requestCalledOff' && messageKey !== 'resultNotKept') throw error;
        settled();
        if (messageKey === 'resultNotKept') throw new LostAnswer('secretLost');
        return { data: await send(mutation, variables) };
      }
    }

    const first = await ask();
    if (!name || !first.isLost) return first.data;
    const fate = await findFate(client, requestId);
    forgetLostRequest(requestId);
    if (fate === 'unknown') lostRequests([...lostRequests(), { requestId, mutation: name, fate }]);
    if (fate === 'notCarriedOut') {
      settled();
      // The server's own words name the cause.
      if (errorDetails(first.error).code) throw first.error;
    }
    // A repeat changes nothing, and is given the first result.
    const repeat = fate === 'carriedOut' ? await ask() : first;
    if (repeat.isLost) throw new LostAnswer(fate);
    return repeat.data;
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
