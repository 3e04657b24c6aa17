import { Pager, useCan } from '../../../../console';
import { Alert, ButtonLink, Card, EmptyState, ErrorState, Skeleton } from '../../../../ui';
import { ChangeList } from '../changes/change-list';
import { useReviewText } from './messages';
import { Problems } from './problems';
import type { PublishFormProps } from './publish-form';
import { ReleasePanel } from './release-panel';
import { useReview } from './use-review';

export function DraftReview(props: Omit<PublishFormProps, 'scope'> & { onDiscarded: () => void }) {
  const t = useReviewText();
  const can = useCan();
  const { draft, scope, paging, selection, moved, error, reload } = useReview();
  const failure = error && <ErrorState error={error} onRetry={reload} />;

  if (!draft || !scope) return <Card flush>{failure ?? <Skeleton />}</Card>;
  if (!draft.totalCount) {
    const action = <ButtonLink to="/releases">{t('history')}</ButtonLink>;
    return (
      <Card flush>
        <EmptyState icon="circle-check" title={t('empty')} description={t('emptyHelp')} action={action} />
      </Card>
    );
  }
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="min-w-0 space-y-4">
        {failure}
        {moved && (
          <Alert tone="warning" title={t('moved')}>
            {t('movedHelp')}
          </Alert>
        )}
        <Problems kind="errors" problems={scope.errors} />
        <Problems kind="warnings" problems={scope.warnings} />
        <ChangeList
          rows={draft.changes.nodes}
          counts={draft.counts}
          selection={can('content.write') || can('content.publish') ? selection : undefined}
        />
        <Pager bare paging={paging} page={draft.changes} busy={scope.stale} />
      </div>
      <ReleasePanel {...props} scope={scope} draftCount={draft.totalCount} onClearSelection={selection.clear} />
    </div>
  );
}
