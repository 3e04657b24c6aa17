import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import type { Connection } from '../../fields';
import { Button, Card } from '../../ui';
import { useListText } from '../list/messages';
import { Loading } from '../loading';

interface RowVariables {
  collection: string;
  id: string;
  after?: string | null;
}

interface PagedCardProps<Node> {
  query: TypedDocumentNode<{ page: Pick<Connection<Node>, 'nodes' | 'pageInfo'> }, RowVariables>;
  row: RowVariables;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** A list about one row, a page at a time. */
export function PagedCard<Node>({ query, row, empty, children }: PagedCardProps<Node>) {
  const t = useListText();
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const { data, error, refetch } = useQuery(query, { variables: { ...row, after: cursors.at(-1) } });
  if (!data)
    return (
      <Card flush>
        <Loading error={error} onRetry={refetch} />
      </Card>
    );
  const { nodes, pageInfo } = data.page;
  return (
    <Card flush>
      {nodes.length > 0 ? children(nodes) : empty}
      {(pageInfo.hasNextPage || cursors.length > 0) && (
        <div className="flex justify-end gap-2 border-t px-4 py-2">
          <Button size="sm" disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            {t('previous')}
          </Button>
          <Button
            size="sm"
            disabled={!pageInfo.hasNextPage}
            onClick={() => setCursors([...cursors, pageInfo.endCursor])}
          >
            {t('next')}
          </Button>
        </div>
      )}
    </Card>
  );
}
