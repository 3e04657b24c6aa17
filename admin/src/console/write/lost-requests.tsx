import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { useEffect } from 'react';
import { useCatalog, useLocalize } from '../../fields';
import { Alert, Button } from '../../ui';
import { findFate, forgetLostRequest, lostRequests, type LostRequest } from './lost-answer';
import { useWriteText } from './messages';

const ASK_EVERY = 2000;

/** Keeps asking after each write whose answer was lost, and says what became of it. */
export function LostRequests() {
  const requests = useReactiveVar(lostRequests);
  if (requests.length === 0) return null;
  return (
    <div className="mx-auto w-full max-w-[90rem] space-y-2 px-4 pt-4 sm:px-8">
      {requests.map((request) => (
        <Notice key={request.requestId} {...request} />
      ))}
    </div>
  );
}

function Notice({ requestId, mutation, fate }: LostRequest) {
  const t = useWriteText();
  const client = useApolloClient();
  const action = useLocalize()(useCatalog().labelOfMutation(mutation));

  useEffect(() => {
    if (fate !== 'unknown') return undefined;
    async function ask() {
      const found = await findFate(client, requestId);
      if (found === 'unknown') return;
      lostRequests(lostRequests().map((lost) => (lost.requestId === requestId ? { ...lost, fate: found } : lost)));
    }
    const timer = setInterval(() => void ask(), ASK_EVERY);
    return () => clearInterval(timer);
  }, [client, requestId, fate]);

  const news = fate === 'unknown' ? 'stillAsking' : fate === 'notCarriedOut' ? 'wasNotDone' : 'wasDone';
  return (
    <Alert tone="warning">
      <div className="flex items-center justify-between gap-3">
        <p>{t(news, { action })}</p>
        {fate !== 'unknown' && (
          <Button size="sm" className="-my-1" onClick={() => forgetLostRequest(requestId)}>
            {t('dismiss')}
          </Button>
        )}
      </div>
    </Alert>
  );
}
