import { CombinedGraphQLErrors, makeVar, type ApolloClient } from '@apollo/client';
import { graphql } from '../../generated';

/** `secretLost`: it was carried out, and its answer held something that is shown only once. */
export type Fate = 'unknown' | 'carriedOut' | 'secretLost' | 'notCarriedOut';

/** A write whose answer did not come, with what has been found out about it. */
export class LostAnswer extends Error {
  constructor(readonly fate: Fate) {
    super(`The answer was lost: ${fate}`);
  }
}

/** Any other refusal means that nothing was changed. */
export function mayHaveHappened(error: unknown): boolean {
  if (!CombinedGraphQLErrors.is(error)) return true;
  return ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'].includes(String(error.errors[0]?.extensions?.code));
}

const SettleRequest = graphql(`
  mutation SettleRequest($lostRequestId: ID!) {
    settleRequest(lostRequestId: $lostRequestId)
  }
`);

/** An answer is final: the server calls off a request that it has not carried out. Like any write, it refreshes the screen. */
export async function findFate(client: ApolloClient, lostRequestId: string): Promise<Fate> {
  try {
    const { data } = await client.mutate({ mutation: SettleRequest, variables: { lostRequestId } });
    return data?.settleRequest ? 'carriedOut' : 'notCarriedOut';
  } catch {
    return 'unknown';
  }
}

export interface LostRequest {
  requestId: string;
  mutation: string;
  fate: Fate;
}

/** Those whose fate could not be learned at once. They outlive their dialog and their page. */
export const lostRequests = makeVar<LostRequest[]>([]);

export function forgetLostRequest(id: string): void {
  if (lostRequests().some(({ requestId }) => requestId === id))
    lostRequests(lostRequests().filter(({ requestId }) => requestId !== id));
}
