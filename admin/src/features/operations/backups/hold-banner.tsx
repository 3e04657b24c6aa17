import { useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { useActionDialog } from '../../../console';
import { useCatalog } from '../../../fields';
import { formatTime, Icon, useLanguage } from '../../../ui';
import { RESTORE_HOLD } from './documents';
import { useText } from './messages';

const POLL_INTERVAL = 20_000;

export function HoldBanner() {
  const t = useText();
  const language = useLanguage();
  const release = useCatalog().describe('mutation', 'releaseHeldJobs');
  const { start, dialog } = useActionDialog(undefined, []);
  const { data, previousData, startPolling } = useQuery(RESTORE_HOLD, { skipPollAttempt: () => document.hidden });
  const hold = (data ?? previousData)?.restoreHold;
  const isHeld = Boolean(hold);
  // A restore signs everyone out, so a hold never begins while the console is open.
  useEffect(() => startPolling(isHeld ? POLL_INTERVAL : 0), [isHeld, startPolling]);
  if (!hold) return null;

  const count = hold.waiting.reduce((sum, work) => sum + work.count, 0);
  return (
    <aside
      aria-label={t('hold')}
      className="flex items-center gap-2 border-b bg-warning-soft px-4 py-2 font-medium text-warning sm:px-8"
    >
      <Icon name="history" />
      <p>
        {t('restored', { time: formatTime(hold.backupAt, language) })}{' '}
        {count > 0 ? t('waiting', { count }) : t('onHold')}
      </p>
      {release && (
        <button type="button" className="ml-auto whitespace-nowrap underline" onClick={() => start(release, [hold])}>
          {t('review')}
        </button>
      )}
      {dialog}
    </aside>
  );
}
