import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { Link } from 'react-router';
import { Pager, usePaging } from '../../../../console';
import { ButtonLink, Card, Checkbox, ErrorState, Page, Skeleton, Table, Td, Th, Time, Tr } from '../../../../ui';
import { ReleasesQuery } from './documents';
import { useHistoryText } from './messages';
import { ReleaseBadges, ReleaseNote } from './release-labels';
import { comparePath } from './versions';

export function ReleasesPage() {
  const t = useHistoryText();
  const paging = usePaging();
  const { data, error, refetch } = useQuery(ReleasesQuery, { variables: paging.variables });
  const [ticked, setTicked] = useState<number[]>([]);
  const toggle = (version: number) =>
    setTicked(ticked.includes(version) ? ticked.filter((each) => each !== version) : [...ticked.slice(-1), version]);
  const [from, to] = ticked.toSorted((a, b) => a - b);
  const compare = (
    <ButtonLink icon="git-compare" variant={to ? 'primary' : 'secondary'} to={comparePath(from, to)}>
      {t('compare')}
    </ButtonLink>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={compare}>
      <Card flush>
        {error && <ErrorState error={error} onRetry={refetch} />}
        {!error && !data && <Skeleton />}
        {data && (
          <Table label={t('title')}>
            <thead>
              <tr>
                <Th>{t('versionColumn')}</Th>
                <Th>{t('note')}</Th>
                <Th className="text-right">{t('changes')}</Th>
                <Th>{t('author')}</Th>
                <Th>{t('published')}</Th>
              </tr>
            </thead>
            <tbody>
              {data.releases.nodes.map((release) => (
                <Tr key={release.version}>
                  <Td>
                    <div className="flex items-center gap-2.5">
                      <Checkbox
                        aria-label={t('select', release)}
                        checked={ticked.includes(release.version)}
                        onChange={() => toggle(release.version)}
                      />
                      <Link to={`/releases/${release.version}`} className="link font-medium whitespace-nowrap">
                        {t('version', release)}
                      </Link>
                      <ReleaseBadges release={release} />
                    </div>
                  </Td>
                  <Td className="w-full max-w-0 min-w-48 truncate" title={release.note}>
                    <ReleaseNote note={release.note} />
                  </Td>
                  <Td className="text-right tabular-nums">{release.changeCount}</Td>
                  <Td className="whitespace-nowrap">{release.authorName}</Td>
                  <Td className="whitespace-nowrap">
                    <Time value={release.publishedAt} />
                  </Td>
                </Tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
      {data && <Pager bare paging={paging} page={data.releases} />}
    </Page>
  );
}
