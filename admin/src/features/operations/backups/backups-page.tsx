import { useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { Loading, useAttempt, useErrorMessage, useWrite } from '../../../console';
import { Alert, Button, Page } from '../../../ui';
import { BACKUPS, START_BACKUP } from './documents';
import { FileList } from './file-list';
import { useText } from './messages';
import { StatusCard } from './status-card';

const POLL_INTERVAL = { running: 700, idle: 20_000 };

export default function BackupsPage() {
  const t = useText();
  const messageOf = useErrorMessage();
  const { data, previousData, error, refetch, startPolling } = useQuery(BACKUPS, {
    skipPollAttempt: () => document.hidden,
  });
  const write = useWrite();
  const starting = useAttempt();
  const backups = (data ?? previousData)?.backups;
  const isRunning = typeof backups?.percent === 'number';
  useEffect(() => startPolling(isRunning ? POLL_INTERVAL.running : POLL_INTERVAL.idle), [isRunning, startPolling]);

  const startButton = (
    <Button
      variant="primary"
      icon="database"
      loading={isRunning || starting.pending}
      onClick={() => starting.attempt(() => write(START_BACKUP, {}))}
    >
      {t('start')}
    </Button>
  );
  return (
    <Page narrow title={t('title')} description={t('description')} actions={backups && startButton}>
      {Boolean(starting.error) && <Alert>{messageOf(starting.error)}</Alert>}
      {backups ? (
        <>
          {backups.failure && !isRunning && <Alert title={t('failed')}>{backups.failure}</Alert>}
          <StatusCard backups={backups} />
          <FileList backups={backups} />
          <p className="text-muted">
            {t('howToRestore')} <code className="font-mono text-xs text-ink">castellan restore FILE</code>
          </p>
        </>
      ) : (
        <Loading error={error} onRetry={refetch} />
      )}
    </Page>
  );
}
