import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime, t } from '../text';

interface Props {
  title: string;
  body: string;
  time: string;
  tag?: string | false | null;
  isUnread: boolean;
  markRead: () => Promise<unknown>;
  children?: ReactNode;
}

/** A mail or an announcement, which counts as read once it is opened. */
export function Message({ title, body, time, tag, isUnread, markRead, children }: Props) {
  return (
    <details
      className="card message"
      onToggle={({ currentTarget }) => {
        // If this fails, the dot simply stays.
        if (currentTarget.open && isUnread) markRead().catch(() => undefined);
      }}
    >
      <summary className="row">
        {isUnread && <span role="img" aria-label={t('unread')} className="dot" />}
        <span className="grow">
          <b>{title}</b>
          <time className="muted">{formatTime(time)}</time>
        </span>
        {tag && <span className="tag hot">{tag}</span>}
        <ChevronDown />
      </summary>
      <div className="stack">
        <p className="prose">{body}</p>
        {children}
      </div>
    </details>
  );
}
