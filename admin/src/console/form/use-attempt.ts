import { useState } from 'react';

/** The state of a button that writes. A form with fields has `useSubmission`. */
export function useAttempt() {
  const [state, setState] = useState<{ pending?: boolean; error?: unknown }>({});
  function attempt(work: () => Promise<unknown>, onFailure?: (error: unknown) => void) {
    setState({ pending: true });
    work().then(
      () => setState({}),
      (error: unknown) => {
        setState({ error });
        onFailure?.(error);
      },
    );
  }
  return { ...state, attempt };
}
