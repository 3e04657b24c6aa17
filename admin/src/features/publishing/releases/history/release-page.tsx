import { useQuery } from '@apollo/client/react';
import { useParams } from 'react-router';
import { NotFound, Offers, Slots, type Offer } from '../../../../console';
import type { ReleaseSummaryFragment } from '../../../../generated/graphql';
import { ButtonLink, Card, ErrorState, Fact, Facts, Page, Skeleton, Time } from '../../../../ui';
import { Comparison } from './comparison';
import { ReleaseQuery } from './documents';
import { useHistoryText } from './messages';
import { ReleaseBadges, ReleaseNote } from './release-labels';
import { comparePath, parseVersion } from './versions';

const ROLL_BACK: Offer = {
  mutation: 'rollback',
  label: { en: 'Roll back to this version', zh: '回滚到此版本' },
  icon: 'rotate-ccw',
  when: ({ live, kind }) => !live && kind !== 'TEST',
  args: ({ version }) => ({ version }),
};

export function ReleasePage() {
  const version = parseVersion(useParams().version);
  return version ? <Release key={version} version={version} /> : <NotFound />;
}

function Release({ version }: { version: number }) {
  const t = useHistoryText();
  const { data, error, refetch } = useQuery(ReleaseQuery, { variables: { version } });
  const frame = { narrow: true, title: t('version', { version }), back: { to: '/releases', label: t('title') } };
  if (!data) return <Page {...frame}>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />}</Page>;

  const { release, liveRelease } = data;
  if (!release) return <NotFound />;
  const actions = (
    <>
      {release.changeSetId && (
        <ButtonLink icon="layers" to={`/change-sets/${release.changeSetId}`}>
          {t('changeSet')}
        </ButtonLink>
      )}
      <ButtonLink icon="eye" to={`/preview?content=release:${version}`}>
        {t('preview')}
      </ButtonLink>
      {!release.live && (
        <ButtonLink icon="git-compare" to={comparePath(version, liveRelease.version)}>
          {t('compareWithLive')}
        </ButtonLink>
      )}
      <Offers offers={[ROLL_BACK]} subject={release} />
    </>
  );
  return (
    <Page {...frame} badge={<ReleaseBadges release={release} />} actions={actions}>
      <ReleaseFacts release={release} />
      <Slots type="Release" place="detail" record={release} />
      <Comparison from={release.previousVersion ?? 0} to={version} />
    </Page>
  );
}

function ReleaseFacts({ release }: { release: ReleaseSummaryFragment }) {
  const t = useHistoryText();

  return (
    <Card>
      <p className="mb-3 text-base whitespace-pre-line wrap-anywhere">
        <ReleaseNote note={release.note} />
      </p>
      <Facts layout="columns">
        <Fact label={t('author')}>{release.authorName}</Fact>
        <Fact label={t('published')}>
          <Time value={release.publishedAt} />
        </Fact>
        <Fact label={t('changes')}>{release.changeCount}</Fact>
        <Fact label={t('hash')}>
          <code title={release.hash}>{release.hash.slice(0, 12)}</code>
        </Fact>
      </Facts>
    </Card>
  );
}
