import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { describePath, recordPath, useCatalog, useLocalize } from '../../fields';
import { Icon } from '../../ui';
import type { RowUser } from '../errors';
import { listPanel } from '../panels/list-panel';

export const RowUsers = listPanel({
  query: 'rowUsers',
  args: (row: { collection: string; id: string }) => row,
  title: false,
  fields: ['collection', 'rowId', 'title', 'path'],
  pageSize: 50,
  empty: { icon: 'link', title: { en: 'No other row refers to this one', zh: '没有其他内容引用此行' } },
  Rows: ({ rows }) => <RowUserList users={rows} />,
});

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
