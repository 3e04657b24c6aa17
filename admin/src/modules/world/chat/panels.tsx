import type { ReactNode } from 'react';
import { listPanel } from '../../../console';
import { TypeValue } from '../../../fields';
import { Badge, formatTime, useLanguage } from '../../../ui';
import { useChatText } from './messages';

const SAID = ['senderName', 'channel', 'text', 'filtered', 'sentAt'] as const;

interface LineProps {
  row: { senderName: string; text: string; filtered: boolean; sentAt: string; recipientName?: string | null };
  isMarked?: boolean;
  children?: ReactNode;
}

/** Names and text are isolated, so that a direction mark in one cannot turn the rest of the line around. */
function Line({ row, isMarked, children }: LineProps) {
  const t = useChatText();
  const language = useLanguage();
  return (
    <div className={isMarked ? '-ml-2.5 border-l-2 border-accent pl-2' : undefined}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <bdi className="font-medium">{row.senderName}</bdi>
        {children}
        {row.recipientName && <bdi className="text-muted">{t('to', { name: row.recipientName })}</bdi>}
        <TypeValue type="ChatLine" name="channel" row={row} />
        {row.filtered && <Badge tone="warning">{t('filtered')}</Badge>}
        <time dateTime={row.sentAt} className="ml-auto text-xs text-muted">
          {formatTime(row.sentAt, language)}
        </time>
      </div>
      <p className="mt-1 overflow-hidden whitespace-pre-wrap">
        <bdi>{row.text}</bdi>
      </p>
    </div>
  );
}

export const PlayerChat = listPanel({
  query: 'chatLines',
  by: 'senderAccountId',
  fields: ['id', ...SAID, 'recipientName'],
  Item: ({ row }) => <Line row={row} />,
  pageSize: 25,
  rowActions: [{ to: ({ id }) => `/chat-lines/${id}`, label: { en: 'Conversation', zh: '查看对话' } }],
  empty: { en: 'They have said nothing lately.', zh: '近期没有发言。' },
});

export const Conversation = listPanel({
  query: 'chatLines',
  by: 'aroundId',
  title: { en: 'The conversation, within 5 minutes', zh: '前后 5 分钟的对话' },
  fields: ['id', ...SAID, 'recipientName'],
  Item: ({ row, owner }) => <Line row={row} isMarked={row.id === owner.id} />,
  pageSize: 50,
  rowActions: [],
});

export const Evidence = listPanel({
  query: 'reportEvidence',
  by: 'reportId',
  fields: [...SAID, 'isFromReported'],
  explained: true,
  pageSize: 20,
  Item: function EvidenceLine({ row }) {
    const t = useChatText();
    return (
      <Line row={row} isMarked={row.isFromReported}>
        <span className="text-muted">{t(row.isFromReported ? 'reported' : 'reporter')}</span>
      </Line>
    );
  },
  actions: [
    {
      mutation: 'mutePlayer',
      args: ({ targetAccountId }) => ({ accountId: targetAccountId }),
      name: ({ targetName }) => String(targetName),
    },
  ],
  empty: { en: 'No line of theirs had reached the reporter.', zh: '举报人没有收到过对方的发言。' },
});
