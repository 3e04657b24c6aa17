import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { Loading, NotFound, Pager, Slots, usePaging } from '../../../../console';
import { useLocalize, type Source } from '../../../../fields';
import { ButtonLink, Card, Page } from '../../../../ui';
import { ChangeList } from '../changes/change-list';
import { Problems } from '../review/problems';
import { ChangeSetActions } from './change-set-actions';
import { ChangeSetFacts } from './change-set-facts';
import { ChangeSetPulse, ChangeSetQuery } from './documents';
import { useChangeSetText } from './messages';
import { StateCell } from './state-cell';
import { StateNotice } from './state-notice';

const PULSE_MS = 3000;

export default function ChangeSetPage({ source, id }: { source: Source; id: string }) {
  const t = useChangeSetText();
  const localize = useLocalize();
  const paging = usePaging();
  const { data, previousData, error, refetch } = useQuery(ChangeSetQuery, { variables: { id, ...paging.variables } });
  const set = (data ?? previousData)?.changeSet;

  // The state moves by itself, and asking for it alone spares the server a review each time.
  const pulse = useQuery(
    ChangeSetPulse,
    set && !set.closedAt ? { variables: { id }, pollInterval: PULSE_MS } : skipToken,
  );
  const latestState = pulse.data?.changeSet?.state;
  const hasMoved = latestState !== undefined && latestState !== set?.state;
  useEffect(() => {
    if (hasMoved) refetch().catch(() => undefined);
  }, [hasMoved, latestState, refetch]);

  const back = { to: source.path, label: localize(source.label) };
  if (set === null) return <NotFound />;
  if (!set) {
    return (
      <Page title={localize(source.singular)} back={back}>
        <Card flush>
          <Loading error={error} onRetry={refetch} />
        </Card>
      </Page>
    );
  }
  const { review } = set;
  const preview = !set.closedAt && review.errors.length === 0 && (
    <ButtonLink icon="eye" to={`/preview?content=set:${id}`}>
      {t('preview')}
    </ButtonLink>
  );
  return (
    <Page title={set.note || t('untitled')} back={back} badge={<StateCell value={set.state} />} actions={preview}>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="min-w-0 space-y-4">
          <StateNotice set={set} />
          <Problems kind="errors" problems={review.errors} />
          <Problems kind="warnings" problems={review.warnings} />
          <ChangeList rows={review.changes.nodes} counts={review.counts} />
          <Pager bare paging={paging} page={review.changes} />
          <Slots type="ChangeSet" place="detail" record={set} />
        </div>
        <Card className="lg:sticky lg:top-16">
          <ChangeSetFacts set={set} />
          <ChangeSetActions set={set} />
        </Card>
      </div>
    </Page>
  );
}
