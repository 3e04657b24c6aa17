import { Badge, Button, IconButton } from '../../../ui';
import { useText } from './messages';
import type { Upload, Uploads } from './use-uploads';

/** Failures first, then what is under way, so that neither is lost in a long list. */
const rank = ({ failure, result }: Upload) => (failure ? 0 : result ? 2 : 1);

export function UploadList({ queue: { uploads, retry, dismiss } }: { queue: Uploads }) {
  const t = useText();
  if (uploads.length === 0) return null;
  const done = uploads.filter(({ result }) => result).length;
  const failed = uploads.filter(({ failure }) => failure).length;
  return (
    <div className="rounded-lg border bg-surface">
      <div className="flex items-center justify-between border-b py-1 pr-2 pl-4">
        <p role="status" className="flex items-center gap-2 font-medium tabular-nums">
          {t('finished', { done, total: uploads.length })}
          {failed > 0 && <Badge tone="danger">{t('failed', { count: failed })}</Badge>}
        </p>
        <IconButton label={t('dismiss')} icon="x" onClick={dismiss} />
      </div>
      <ul tabIndex={0} aria-label={t('uploads')} className="max-h-44 divide-y overflow-y-auto">
        {uploads
          .toSorted((a, b) => rank(a) - rank(b))
          .map((upload) => {
            const { id, file, progress, result, failure } = upload;
            return (
              <li key={id} className="flex min-h-9 flex-wrap items-center gap-x-3 px-4 py-1.5">
                <span className="mr-auto max-w-full truncate">{file.name}</span>
                {failure && <span className="text-danger">{failure.message}</span>}
                {failure && !failure.lasting && (
                  <Button size="sm" onClick={() => retry(upload)}>
                    {t('retry')}
                  </Button>
                )}
                {result && (result.isNew ? <Badge tone="success">{t('added')}</Badge> : <Badge>{t('known')}</Badge>)}
                {!result && !failure && (
                  <progress aria-label={file.name} value={progress} className="w-32 accent-primary" />
                )}
              </li>
            );
          })}
      </ul>
    </div>
  );
}
