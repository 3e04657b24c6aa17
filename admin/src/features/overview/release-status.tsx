import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { graphql } from '../../generated';
import { ButtonLink, Card, ErrorState, Skeleton, Time } from '../../ui';
import { ChangeCounts, ReleaseNote } from '../releases';
import { useOverviewText } from './messages';

const ReleaseStatusQuery = graphql(`
  query ReleaseStatus {
    liveRelease {
      ...ReleaseSummary
    }
    pendingChanges {
      totalCount
      counts {
        ...ChangeCount
      }
    }
  }
`);

export function ReleaseStatus() {
  const t = useOverviewText();
  const { data, error, refetch } = useQuery(ReleaseStatusQuery);
  if (!data) return <Card flush>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={3} />}</Card>;

  const { liveRelease: live, pendingChanges: draft } = data;
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <Card>
        <h2 className="flex items-center gap-2 font-medium text-muted">
          <span className="size-2 rounded-full bg-success" />
          {t('live')}
        </h2>
        <Link to={`/releases/${live.version}`} className="mt-1 inline-block text-lg font-semibold hover:underline">
          {t('version', live)}
        </Link>
        <p className="mt-2 line-clamp-2 wrap-anywhere">
          <ReleaseNote note={live.note} />
        </p>
        <p className="mt-1 text-muted">
          {live.authorName} · <Time value={live.publishedAt} />
        </p>
      </Card>
      <Card>
        <h2 className="font-medium text-muted">{t('draft')}</h2>
        <div className="mt-1 mb-2 flex items-center justify-between gap-3">
          <p className="text-lg font-semibold">
            {draft.totalCount ? t('pending', { count: draft.totalCount }) : t('clean')}
          </p>
          {draft.totalCount > 0 && (
            <ButtonLink to="/review" variant="primary" size="sm">
              {t('review')}
            </ButtonLink>
          )}
        </div>
        {draft.totalCount ? <ChangeCounts counts={draft.counts} /> : <p className="text-muted">{t('cleanHelp')}</p>}
      </Card>
    </div>
  );
}
