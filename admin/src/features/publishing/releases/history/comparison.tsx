import { useQuery } from '@apollo/client/react';
import { Pager, usePaging } from '../../../../console';
import { Card, EmptyState, ErrorState, Skeleton } from '../../../../ui';
import { ChangeList } from '../changes/change-list';
import { ComparisonQuery } from './documents';
import { useHistoryText } from './messages';

/** Give it a key made of both versions, so that another pair starts at its first page. */
export function Comparison({ from, to }: { from: number; to: number }) {
  const t = useHistoryText();
  const paging = usePaging();
  const { data, error, refetch } = useQuery(ComparisonQuery, { variables: { from, to, ...paging.variables } });
  if (!data) return <Card flush>{error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />}</Card>;

  const { changes, counts } = data.compareReleases;
  if (!changes.totalCount)
    return (
      <Card flush>
        <EmptyState icon="git-compare" title={t('same')} description={t('sameHelp')} />
      </Card>
    );
  return (
    <div className="space-y-4">
      <ChangeList rows={changes.nodes} counts={counts} />
      <Pager bare paging={paging} page={changes} />
    </div>
  );
}
