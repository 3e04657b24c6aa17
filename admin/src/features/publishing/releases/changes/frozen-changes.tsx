import { useQuery } from '@apollo/client/react';
import { Loading, Pager, usePaging } from '../../../../console';
import { graphql } from '../../../../generated';
import { Card } from '../../../../ui';
import { ChangeList } from './change-list';

const FrozenChangesQuery = graphql(`
  query FrozenChanges($id: ID!, $first: Int!, $after: String) {
    changeSet(id: $id) {
      review {
        counts {
          ...ChangeCount
        }
        changes(first: $first, after: $after) {
          ...ChangePage
        }
      }
    }
  }
`);

/** A change set's changes, as a diff. */
export function FrozenChanges({ id }: { id: string }) {
  const paging = usePaging();
  const query = useQuery(FrozenChangesQuery, { variables: { id, ...paging.variables } });
  const review = (query.data ?? query.previousData)?.changeSet?.review;
  if (!review) {
    return (
      <Card flush>
        <Loading error={query.error} onRetry={query.refetch} />
      </Card>
    );
  }
  return (
    <div className="space-y-4">
      <ChangeList rows={review.changes.nodes} counts={review.counts} />
      <Pager bare paging={paging} page={review.changes} />
    </div>
  );
}
