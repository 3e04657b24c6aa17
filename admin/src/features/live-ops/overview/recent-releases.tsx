import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { ButtonLink, Card, ErrorState, Skeleton, Time } from '../../../ui';
import { ReleaseBadges, ReleaseNote, ReleasesQuery } from '../../publishing/releases';
import { useOverviewText } from './messages';

export function RecentReleases() {
  const t = useOverviewText();
  const { data, error, refetch } = useQuery(ReleasesQuery, { variables: { first: 5 } });
  const seeAll = (
    <ButtonLink to="/releases" variant="ghost" size="sm">
      {t('allReleases')}
    </ButtonLink>
  );
  return (
    <Card flush title={t('recent')} actions={seeAll}>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !data && <Skeleton rows={2} />}
      <ul className="divide-y">
        {data?.releases.nodes.map((release) => (
          <li key={release.version}>
            <Link
              to={`/releases/${release.version}`}
              className="flex flex-wrap items-center gap-x-2.5 px-4 py-2.5 -outline-offset-2 hover:bg-subtle"
            >
              <span className="min-w-20 font-medium tabular-nums">{t('version', release)}</span>
              <span className="max-w-md truncate">
                <ReleaseNote note={release.note} />
              </span>
              <ReleaseBadges release={release} />
              <span className="ml-auto text-muted">
                {release.authorName} · <Time compact value={release.publishedAt} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
