import { useEffect } from 'react';
import { graphql } from '../../generated';
import { client, refreshScreen, schemaDoubts } from '../client';

const SchemaHashQuery = graphql(`
  query SchemaHash {
    schemaHash
  }
`);
const POLL_INTERVAL = 10_000;

/** Calls `refresh` when the server's schema is no longer the one with this hash, whoever has changed it. */
export function useSchemaWatch(known: string | undefined, refresh: () => Promise<void>): void {
  useEffect(() => {
    if (!known) return;
    let [isChecking, isAskedAgain] = [false, false];
    async function compare() {
      const { data } = await client.query({ query: SchemaHashQuery });
      if (data?.schemaHash !== known) await refresh().then(refreshScreen);
    }
    function check() {
      isAskedAgain = isChecking;
      if (isChecking || document.hidden) return;
      isChecking = true;
      // A check that fails is made up for by the next.
      void Promise.allSettled([compare()]).then(() => {
        isChecking = false;
        if (isAskedAgain) check();
      });
    }
    const timer = setInterval(check, POLL_INTERVAL);
    let stopListening = schemaDoubts.onNextChange(function listen() {
      stopListening = schemaDoubts.onNextChange(listen);
      check();
    });
    addEventListener('focus', check);
    return () => {
      isAskedAgain = false;
      clearInterval(timer);
      stopListening();
      removeEventListener('focus', check);
    };
  }, [known, refresh]);
}
