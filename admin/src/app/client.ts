import { ApolloClient, ApolloLink, HttpLink, InMemoryCache, makeVar } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import { tap } from 'rxjs';
import { markLongNumbers, unmarkLongNumbers } from '../../../common/long-numbers';
import { forgetRecordNames } from '../fields';
import { languageHeader } from '../ui';

/** Set when the API stops accepting the cookie. */
export const signInExpired = makeVar(false);

/** Counts the answers that showed the viewer's access to be other than the console believes. */
export const accessChanges = makeVar(0);

/** Counts the signs that the server's schema may have changed: a write, or a query that it did not understand. */
export const schemaDoubts = makeVar(0);

const SESSION_OPERATIONS = ['Session', 'SignIn', 'SignOut', 'CompleteSetup', 'AcceptInvitation'];
const REFRESH_DELAY = 120;
let refreshTimer: number | undefined;

/** A write can change any count, badge or name on screen. A bulk action's writes share one refresh. */
export function refreshScreen() {
  clearTimeout(refreshTimer);
  refreshTimer = window.setTimeout(() => {
    forgetRecordNames();
    // Each query shows its own failure.
    client.refetchQueries({ include: 'active' }).catch(() => undefined);
  }, REFRESH_DELAY);
}

const watchResults = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap(({ errors }) => {
      if (SESSION_OPERATIONS.includes(operation.operationName ?? '')) return;
      const codes = errors?.map((error) => error.extensions?.code) ?? [];
      const isStale = errors?.some(
        (error) => (error.extensions?.currentRevision ?? error.extensions?.current) !== undefined,
      );
      if (codes.includes('UNAUTHENTICATED')) signInExpired(true);
      if (codes.includes('FORBIDDEN')) accessChanges(accessChanges() + 1);
      const hasWritten = operation.operationType === OperationTypeNode.MUTATION && (!errors || isStale);
      if (hasWritten) refreshScreen();
      if (hasWritten || codes.includes('GRAPHQL_VALIDATION_FAILED')) schemaDoubts(schemaDoubts() + 1);
    }),
  ),
);

/** A player's save may hold numbers that JavaScript would round. */
async function fetchKeepingDigits(address: RequestInfo | URL, request?: RequestInit): Promise<Response> {
  const body = typeof request?.body === 'string' ? unmarkLongNumbers(request.body) : request?.body;
  const headers = { ...Object.fromEntries(new Headers(request?.headers)), ...languageHeader() };
  const response = await fetch(address, { ...request, headers, body });
  return new Response(markLongNumbers(await response.text()), response);
}

// Nothing is cached: several people edit the same rows, and a stale revision only earns a conflict.
export const client = new ApolloClient({
  link: watchResults.concat(new HttpLink({ uri: '/admin/graphql', fetch: fetchKeepingDigits })),
  cache: new InMemoryCache(),
  defaultOptions: {
    watchQuery: { fetchPolicy: 'no-cache' },
    query: { fetchPolicy: 'no-cache' },
    mutate: { fetchPolicy: 'no-cache' },
  },
});
