import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { describePath, recordPath, useCatalog, useLocalize } from '../../fields';
import { graphql } from '../../generated';
import { EmptyState, Icon } from '../../ui';
import type { RowUser } from '../errors';
import { useRowText } from './messages';
import { PagedCard } from '../list/paged-card';

const RowUsersQuery = graphql(`
  query RowUsers($collection: String!, $id: ID!, $after: String) {
    page: rowUsers(collection: $collection, id: $id, after: $after) {
      nodes {
        collection
        rowId
        title
        path
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function RowUsers(row: { collection: string; id: string }) {
  const t = useRowText();
  return (
    <PagedCard query={RowUsersQuery} variables={row} empty={<EmptyState icon="link" title={t('unused')} />}>
      {(users) => <RowUserList users={users} />}
    </PagedCard>
  );
}

interface RowUserListProps<User> {
  users: User[];
  badges?: (user: User) => ReactNode;
}

export function RowUserList<User extends RowUser>({ users, badges }: RowUserListProps<User>) {
  const localize = useLocalize();
  const { collections } = useCatalog();
  return (
    <ul className="divide-y">
      {users.map((user) => {
        const { collection, rowId, title, path } = user;
        const source = collections.find(({ name }) => name === collection);
        return (
          <li key={`${collection}/${rowId}/${path}`} className="flex flex-wrap items-center gap-x-2.5 px-4 py-2.5">
            <Icon name={source?.icon} className="text-muted" />
            {source ? (
              <Link to={recordPath(source, rowId)} className="link font-medium">
                {title}
              </Link>
            ) : (
              title
            )}
            {badges?.(user)}
            {source && (
              <span className="ml-auto text-xs text-muted">
                {localize(source.singular)} › {describePath(source.fields, path, localize)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
