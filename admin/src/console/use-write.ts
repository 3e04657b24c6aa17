import { useApolloClient } from '@apollo/client/react';
import { useRef } from 'react';
import { documentOf, type Operation, type Row } from '../fields';
import { useRequestId } from './use-request-id';

/** Runs a mutation of the catalog. An attempt that follows a failure with the same input repeats its `requestId`. */
export function useWrite() {
  const client = useApolloClient();
  const requestIdOf = useRequestId();
  const successes = useRef(0);
  return async (operation: Operation, variables: Row, selection = '{ id }'): Promise<unknown> => {
    const requestId = requestIdOf([operation.name, variables, successes.current]);
    const { data } = await client.mutate({
      mutation: documentOf(operation, selection),
      variables: { ...variables, requestId },
    });
    successes.current += 1;
    return data?.result;
  };
}
