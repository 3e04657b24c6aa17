import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';

/** Loads the page's queries again every so many milliseconds, while its tab is visible. */
export function useRefresh(interval: number | undefined) {
  const client = useApolloClient();
  useEffect(() => {
    if (!interval) return;
    const timer = setInterval(() => {
      // A query that fails shows its own error.
      if (!document.hidden) client.refetchQueries({ include: 'active' }).catch(() => undefined);
    }, interval);
    return () => clearInterval(timer);
  }, [client, interval]);
}
