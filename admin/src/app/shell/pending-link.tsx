import { useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { Link } from 'react-router';
import { graphql } from '../../generated';
import { useAppText } from '../messages';

const PendingCountQuery = graphql(`
  query PendingCount {
    pendingChanges {
      totalCount
    }
  }
`);
const POLL_INTERVAL = 30_000;

/** Polls, because colleagues edit the same draft. */
export function PendingLink() {
  const t = useAppText();
  const { data } = useQuery(PendingCountQuery, { pollInterval: POLL_INTERVAL, skipPollAttempt: () => document.hidden });
  const count = data?.pendingChanges.totalCount;
  const label = count === undefined ? t('review') : count === 0 ? t('nothingPending') : t('pending', { count });
  return (
    <Link
      to="/review"
      aria-label={label}
      className={clsx(
        'flex h-7 shrink-0 items-center gap-2 rounded-full px-3 font-medium',
        count ? 'bg-warning-soft text-warning hover:underline' : 'text-muted hover:bg-hover',
      )}
    >
      <span className={clsx('size-1.5 rounded-full', count === 0 ? 'bg-success' : 'bg-current')} />
      <span className="max-sm:hidden">{label}</span>
      <span className="sm:hidden">{count}</span>
    </Link>
  );
}
