import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import type { Connection, Row } from '../../fields';
import { Card } from '../../ui';
import { Loading } from '../loading';
import { Pager, usePaging } from './pager';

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
  const paging = usePaging();
  const { data, error, refetch } = useQuery(query, { variables: { ...variables, after: paging.variables.after } });
  const nodes = data?.page.nodes;
  return (
    <Card flush title={title} actions={actions}>
      {lead}
      {!nodes && <Loading error={error} onRetry={refetch} />}
      {nodes && (nodes.length > 0 ? children(nodes) : empty)}
      {data && <Pager paging={paging} page={data.page} />}
    </Card>
  );
}
