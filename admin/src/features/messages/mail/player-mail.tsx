import { useState } from 'react';
import { Link } from 'react-router';
import { listPanel, useCan, type RowOf } from '../../../console';
import { asText } from '../../../fields';
import { Badge, Time } from '../../../ui';
import { RewardParts } from '../../economy/rewards';
import { useMailText } from './messages';

const FIELDS = [
  'id',
  'title',
  'reward',
  'sendAt',
  'readAt',
  'claimedAt',
  'deletedAt',
  'recalledAt',
  'expiresAt',
] as const;
type Received = Pick<RowOf<'playerMail'>, (typeof FIELDS)[number]>;

export const PlayerMail = listPanel({
  query: 'playerMail',
  by: 'accountId',
  title: false,
  fields: FIELDS,
  columns: [
    { name: 'title', Cell: Title },
    { key: 'state', label: { en: 'State', zh: '状态' }, Cell: Outcome },
    {
      name: 'reward',
      Cell: ({ row }) => (row.reward ? <RewardParts value={row.reward} /> : <span className="text-muted">—</span>),
    },
    'sendAt',
    { name: 'readAt', label: { en: 'Read', zh: '已读' }, Cell: Read },
  ],
  pageSize: 20,
  empty: {
    icon: 'inbox',
    title: { en: 'No mail yet', zh: '暂无邮件' },
    hint: {
      en: 'Whatever this player is sent appears here, also after it expires.',
      zh: '发给该玩家的邮件都会显示在这里，过期后也会保留。',
    },
  },
  actions: [
    {
      label: { en: 'Write to this player', zh: '给该玩家写邮件' },
      icon: 'send',
      permission: 'messages.write',
      when: (player) => !player.erasedAt,
      to: (player) => `/mails/new?player=${encodeURIComponent(asText(player.id))}`,
    },
  ],
});

/** A claim outlasts whatever happened to the mail afterwards. */
function outcomeOf({ claimedAt, recalledAt, expiresAt, deletedAt, reward }: Received, now: number) {
  if (claimedAt) return { label: 'claimed', tone: 'success', at: claimedAt } as const;
  if (deletedAt) return { label: 'deleted', tone: 'neutral', at: deletedAt } as const;
  if (recalledAt) return { label: 'recalled', tone: 'danger', at: recalledAt } as const;
  if (expiresAt && Date.parse(expiresAt) <= now) return { label: 'expired', tone: 'warning', at: expiresAt } as const;
  return { label: reward ? 'unclaimed' : 'inInbox', tone: 'accent', at: null } as const;
}

function Title({ row: { id, title } }: { row: Received }) {
  const can = useCan();
  return (
    <span className="block max-w-80 truncate font-medium">
      {can('messages.read') ? (
        <Link to={`/mails/${id}`} className="link">
          {title}
        </Link>
      ) : (
        title
      )}
    </span>
  );
}

function Outcome({ row }: { row: Received }) {
  const t = useMailText();
  const [now] = useState(Date.now);
  const { label, tone, at } = outcomeOf(row, now);
  return (
    <span className="whitespace-nowrap">
      <Badge tone={tone}>{t(label)}</Badge>
      {at && (
        <span className="ml-2 text-xs text-muted">
          <Time value={at} compact />
        </span>
      )}
    </span>
  );
}

function Read({ row: { readAt } }: { row: Received }) {
  const t = useMailText();
  return readAt ? <Time value={readAt} stacked /> : <span className="whitespace-nowrap text-muted">{t('unread')}</span>;
}
