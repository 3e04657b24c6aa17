import { useState } from 'react';
import { useErrorMessage } from '../../../console';
import { Alert, Button, Card, Fact, Facts } from '../../../ui';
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
      <div className="border-b bg-subtle px-4 py-2.5">
        <Facts>
          <Fact label={t('from')}>{from}</Fact>
          <Fact label={t('subject')}>
            <span className="font-medium">{email?.subject || '—'}</span>
          </Fact>
        </Facts>
      </div>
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
