import { listPanel, type RowOf } from '../../../console';
import { useCatalog, useLocalize, type Row } from '../../../fields';
import { Icon, Time } from '../../../ui';
import { usePlayerText } from './messages';
import { NoteComposer } from './note-composer';
import { TimelineItem } from './timeline/timeline-item';

const isPresent = (player: Row) => !player.erasedAt;

const PROVIDERS = new Map([
  ['device', { en: 'Device', zh: '设备' }],
  ['apple', { en: 'Apple', zh: 'Apple' }],
  ['google', { en: 'Google', zh: 'Google' }],
  ['wechat', { en: 'WeChat', zh: '微信' }],
  ['steam', { en: 'Steam', zh: 'Steam' }],
]);

type Device = Pick<RowOf<'identities'>, 'provider' | 'platform' | 'subject'>;

function nameOf({ provider, platform, subject }: Device) {
  const name = (language: 'en' | 'zh') =>
    [PROVIDERS.get(provider)?.[language] ?? provider, platform, subject].filter(Boolean).join(' · ');
  return { en: name('en'), zh: name('zh') };
}

export const Devices = listPanel({
  query: 'identities',
  by: 'accountId',
  when: isPresent,
  title: { en: 'Devices and identities', zh: '设备与第三方身份' },
  fields: ['provider', 'platform', 'subject', 'lastUsedAt'],
  pageSize: 5,
  empty: { en: 'Nothing is linked.', zh: '没有绑定的设备或第三方身份。' },
  rowActions: [
    {
      mutation: 'unlinkIdentity',
      label: { en: 'Unlink', zh: '解绑' },
      look: 'plain',
      name: nameOf,
    },
  ],
  Item: function Identity({ row }) {
    const t = usePlayerText();
    const localize = useLocalize();
    const isDevice = row.provider === 'device';
    return (
      <div className="flex items-center gap-3">
        <Icon name={isDevice ? 'smartphone' : 'link'} className="shrink-0 text-muted" />
        <div className="min-w-0">
          <p className="font-medium">{localize(nameOf({ ...row, subject: null }))}</p>
          {row.subject && <p className="font-mono text-xs wrap-anywhere">{row.subject}</p>}
          <p className="text-xs text-muted">
            {t('lastUsed')} <Time value={row.lastUsedAt} compact />
          </p>
        </div>
      </div>
    );
  },
});

export const Notes = listPanel({
  query: 'staffNotes',
  by: 'accountId',
  when: isPresent,
  title: { en: 'Staff notes', zh: '客服备注' },
  titleField: 'authorName',
  fields: ['text', 'authorName', 'createdAt'],
  pageSize: 5,
  actions: [],
  empty: false,
  Lead: function NewNote({ owner, isEmpty }) {
    const t = usePlayerText();
    const add = useCatalog().describe('mutation', 'addStaffNote');
    if (add) return <NoteComposer action={add} accountId={String(owner.id)} />;
    return isEmpty && <p className="px-4 py-3 text-muted">{t('noNotes')}</p>;
  },
  Item: ({ row }) => (
    <>
      <p className="whitespace-pre-wrap">{row.text}</p>
      <p className="mt-0.5 text-xs text-muted">
        {row.authorName} · <Time value={row.createdAt} compact />
      </p>
    </>
  ),
});

export const Timeline = listPanel({
  query: 'timeline',
  by: 'accountId',
  title: { en: 'Timeline', zh: '时间线' },
  fields: [
    'id',
    'at',
    'kind',
    'label',
    'actorName',
    'reason',
    'targetType',
    'targetId',
    'details',
    'before',
    'after',
    'address',
  ],
  pageSize: 20,
  empty: { en: 'Nothing has happened yet.', zh: '暂无记录。' },
  Rows: ({ rows, title }) => (
    <ol aria-label={title} className="p-4">
      {rows.map((entry) => (
        <TimelineItem key={entry.id} entry={entry} />
      ))}
    </ol>
  ),
});
