import type { ReactNode } from 'react';
import { useMessageText } from './messages';

interface MessagePreviewProps {
  title?: string;
  body?: string;
  locale?: string;
  /** Drawn below the text: attachments, say. */
  children?: ReactNode;
}

/** A message as a player reads it: plain text on a phone-sized card. */
export function MessagePreview({ title, body, locale, children }: MessagePreviewProps) {
  const t = useMessageText();
  return (
    <figure aria-label={t('preview')} className="min-w-0 rounded-lg border bg-subtle p-4">
      <figcaption className="mb-3 text-xs font-medium text-muted">{t('preview')}</figcaption>
      <div className="mx-auto max-w-sm space-y-3 rounded-xl border bg-surface p-4 shadow-xs">
        <div lang={locale} dir="auto" className="space-y-2 wrap-anywhere">
          {title && <p className="text-base font-semibold">{title}</p>}
          {body && <p className="whitespace-pre-wrap">{body}</p>}
          {!title && !body && <p className="text-muted">{t('emptyPreview')}</p>}
        </div>
        {children}
      </div>
    </figure>
  );
}
