import { useQuery } from '@apollo/client/react';
import { useNavigate, useSearchParams } from 'react-router';
import type { ReleaseSummaryFragment } from '../../../../generated/graphql';
import { ButtonLink, ErrorState, Field, Page, Select, Skeleton } from '../../../../ui';
import { Comparison } from './comparison';
import { ReleasesQuery } from './documents';
import { useHistoryText } from './messages';
import { comparePath, parseVersion } from './versions';

export function ComparePage() {
  const t = useHistoryText();
  const { data, error, refetch } = useQuery(ReleasesQuery, { variables: { first: 200 } });
  return (
    <Page narrow title={t('compareTitle')} back={{ to: '/releases', label: t('title') }}>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !data && <Skeleton />}
      {data && <ChosenPair releases={data.releases.nodes} />}
    </Page>
  );
}

function ChosenPair({ releases }: { releases: ReleaseSummaryFragment[] }) {
  const t = useHistoryText();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const live = releases.find((release) => release.live);
  const from = parseVersion(params.get('from')) ?? live?.previousVersion ?? 0;
  const to = parseVersion(params.get('to')) ?? live?.version ?? 0;

  // The URL may name a release that is older than those fetched.
  const versions = [...new Set([...releases.map(({ version }) => version), from, to, 0])].sort((a, b) => b - a);
  function describe(version: number) {
    const release = releases.find((each) => each.version === version);
    const parts = [t('version', { version }), release?.live && t('live'), release?.note.slice(0, 60)];
    return version ? parts.filter(Boolean).join(' · ') : t('emptyGame');
  }
  const picker = (label: string, value: number, pathFor: (version: number) => ReturnType<typeof comparePath>) => (
    <Field label={label} className="min-w-48 flex-1">
      {(control) => (
        <Select {...control} value={value} onChange={(event) => void navigate(pathFor(Number(event.target.value)))}>
          {versions.map((version) => (
            <option key={version} value={version}>
              {describe(version)}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );

  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        {picker(t('from'), from, (version) => comparePath(version, to))}
        {picker(t('to'), to, (version) => comparePath(from, version))}
        <ButtonLink icon="refresh-cw" to={comparePath(to, from)}>
          {t('swap')}
        </ButtonLink>
      </div>
      <Comparison key={`${from}-${to}`} from={from} to={to} />
    </>
  );
}
