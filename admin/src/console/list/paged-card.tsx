import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import type { Connection, Row } from '../../fields';
import { Button, Card } from '../../ui';
import { useListText } from './messages';
import { Loading } from '../loading';

interface PagedCardProps<Node, Variables> {
  query: TypedDocumentNode<{ page: Pick<Connection<Node>, 'nodes' | 'pageInfo'> }, Variables>;
  /** The query also takes `after`. */
  variables: NoInfer<Variables>;
  title?: string;
  actions?: ReactNode;
  /** Stays above the list. */
  lead?: ReactNode;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** A list about one record, a page at a time. */
export function PagedCard<Node, Variables extends Row>(props: PagedCardProps<Node, Variables>) {
  const { query, variables, title, actions, lead, empty, children } = props;
  const t = useListText();
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const { data, error, refetch } = useQuery(query, { variables: { ...variables, after: cursors.at(-1) } });
  const { nodes, pageInfo } = data?.page ?? {};
  return (
    <Card flush title={title} actions={actions}>
      {lead}
      {!nodes && <Loading error={error} onRetry={refetch} />}
      {nodes && (nodes.length > 0 ? children(nodes) : empty)}
      {pageInfo && (pageInfo.hasNextPage || cursors.length > 0) && (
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
