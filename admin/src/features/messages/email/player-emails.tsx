import { Link } from 'react-router';
import { listPanel } from '../../../console';
import { asText, TypeValue } from '../../../fields';
import { Time } from '../../../ui';
import { composePath, DELIVERIES_PATH } from './paths';

export const PlayerEmails = listPanel({
  query: 'emailDeliveries',
  by: 'accountId',
  when: (player) => !player.erasedAt,
  fields: ['id', 'subject', 'state', 'createdAt'],
  pageSize: 5,
  empty: { en: 'No emails yet.', zh: '暂无电子邮件。' },
  actions: [
    {
      label: { en: 'Email', zh: '发邮件' },
      icon: 'send',
      permission: 'email.send',
      // Without personal.read the address is not in the record, and the API says whether there is one.
      when: (player) => player.email !== null,
      to: (player) => composePath({ player: asText(player.username ?? player.id) }),
    },
  ],
  rowActions: [],
  Item: ({ row }) => (
    <div className="flex items-center justify-between gap-3">
      <div className="min-w-0">
        <Link to={`${DELIVERIES_PATH}/${row.id}`} className="block truncate font-medium hover:underline">
          {row.subject}
        </Link>
        <p className="text-xs text-muted">
          <Time value={row.createdAt} compact />
        </p>
      </div>
      <TypeValue type="EmailDelivery" name="state" row={row} />
    </div>
  ),
});
