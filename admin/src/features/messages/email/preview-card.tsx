import { useState } from 'react';
import { useErrorMessage } from '../../../console';
import { Alert, Button, Card } from '../../../ui';
import { useEmailText } from './messages';
import { useEmailSetup } from './setup';
import type { usePreview } from './use-preview';

const FORMATS = ['html', 'plain'] as const;

export function PreviewCard({ email, error, short }: ReturnType<typeof usePreview> & { short?: boolean }) {
  const t = useEmailText();
  const messageOf = useErrorMessage();
  const from = useEmailSetup()?.from;
  const [format, setFormat] = useState<(typeof FORMATS)[number]>('html');
  const height = short ? 'h-44' : 'h-80';
  const formats = (
    <div className="flex gap-1">
      {FORMATS.map((option) => (
        <Button
          key={option}
          size="sm"
          variant={option === format ? 'secondary' : 'ghost'}
          aria-pressed={option === format}
          onClick={() => setFormat(option)}
        >
          {t(option)}
        </Button>
      ))}
    </div>
  );
  return (
    <Card flush title={t('preview')} actions={formats}>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 border-b bg-subtle px-4 py-2.5 wrap-anywhere">
        <dt className="text-muted">{t('from')}</dt>
        <dd>{from}</dd>
        <dt className="text-muted">{t('subject')}</dt>
        <dd className="font-medium">{email?.subject || '—'}</dd>
      </dl>
      {error && (
        <div className="p-3">
          <Alert>{messageOf(error)}</Alert>
        </div>
      )}
      {format === 'html' ? (
        // Each `srcDoc` of one frame would add an entry to the browser's history.
        <iframe
          key={email?.html}
          title={t('preview')}
          sandbox=""
          srcDoc={email?.html}
          className={`block w-full bg-white ${height}`}
        />
      ) : (
        <pre className={`overflow-y-auto p-6 font-mono text-xs whitespace-pre-wrap wrap-anywhere ${height}`}>
          {email?.text}
        </pre>
      )}
    </Card>
  );
}
