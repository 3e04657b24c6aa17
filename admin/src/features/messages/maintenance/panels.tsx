import { Link } from 'react-router';
import { listPanel, type RowOf } from '../../../console';
import { recordPath, useSourceOfType } from '../../../fields';
import { Badge } from '../../../ui';
import { useText } from './messages';

export const Testers = listPanel({
  query: 'maintenanceTesters',
  explained: true,
  fields: ['id', 'name'],
  pageSize: 200,
  empty: false,
  rowActions: [{ mutation: 'removeMaintenanceTester', look: 'icon', icon: 'x', name: ({ name }) => name }],
  Item: function Tester({ row: { id, name } }) {
    const players = useSourceOfType('Account');
    return players ? (
      <Link className="link" to={recordPath(players, id)}>
        {name}
      </Link>
    ) : (
      name
    );
  },
});

export const MinimumVersions = listPanel({
  query: 'minimumVersions',
  explained: true,
  fields: ['platform', 'version', 'storeUrl'],
  pageSize: 200,
  empty: false,
  rowActions: [{ mutation: 'removeMinimumVersion', look: 'icon', icon: 'x', name: ({ platform }) => platform }],
  Item: ({ row }) => (
    <>
      <span className="mr-2 font-medium">{row.platform}</span>
      <Badge>≥ {row.version}</Badge>
      <p className="text-xs text-muted">{row.storeUrl}</p>
    </>
  ),
});

export const PastWindows = listPanel({
  query: 'pastMaintenance',
  title: { en: 'Past maintenance', zh: '维护记录' },
  fields: ['id', 'timeZone'],
  columns: [
    {
      name: 'title',
      label: { en: 'Message', zh: '消息' },
      Cell: ({ row }) => <b className="font-medium">{row.title}</b>,
    },
    { name: 'startsAt', label: { en: 'Start', zh: '开始时间' } },
    { name: 'endsAt', label: { en: 'Length', zh: '时长' }, Cell: Length },
    { name: 'authorName', label: { en: 'By', zh: '操作人' } },
    { name: 'compensation', Cell: Compensation },
  ],
  empty: { en: 'There has been none yet.', zh: '还没有维护记录。' },
  rowActions: [
    {
      label: { en: 'Compensate players', zh: '补偿玩家' },
      icon: 'gift',
      permission: 'messages.write',
      when: ({ endsAt, compensation }) => endsAt && !compensation,
      to: ({ id, startsAt, endsAt }) => `/mails/new?maintenance=${id}&activeFrom=${startsAt}&activeTo=${endsAt ?? ''}`,
    },
  ],
});

function Compensation({ row: { compensation: mail } }: { row: Pick<RowOf<'pastMaintenance'>, 'compensation'> }) {
  const t = useText();
  if (!mail) return <span className="text-muted">—</span>;
  return (
    <Link to={`/mails/${mail.id}`} title={mail.title} className="whitespace-nowrap">
      <Badge tone="success">{t('compensated', { name: mail.senderName })}</Badge>
    </Link>
  );
}

function Length({ row: { startsAt, endsAt } }: { row: { startsAt: string; endsAt: string | null } }) {
  const t = useText();
  if (!endsAt) return null;
  const total = Math.ceil((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000);
  const parts = { hours: Math.floor(total / 60), minutes: total % 60 };
  return <span className="whitespace-nowrap">{t(total < 60 ? 'minutes' : 'hours', parts)}</span>;
}
