import { errorDetails, useErrorMessage } from '../../../../console';
import { Alert, Button, EmptyState, Icon, IconButton, Progress } from '../../../../ui';
import { useTransferText } from '../messages';
import { DropZone, FileButton } from './drop-zone';
import { EncodingSelect } from './encoding-select';
import { MAX_MEGABYTES, type Upload, type Uploader } from './use-upload';

interface FileCardProps {
  uploader: Uploader;
  /** The label of the collection that the file is meant for. */
  target?: string;
  detected?: string | null;
  onFile: (file: File) => void;
}

const sizeOf = ({ size }: File) =>
  size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;

export function FileCard({ uploader: { upload, start, clear, setEncoding }, target, detected, onFile }: FileCardProps) {
  const t = useTransferText();
  if (!upload)
    return (
      <DropZone onFile={onFile}>
        <EmptyState
          icon="upload"
          title={target ? t('dropFor', { name: target }) : t('drop')}
          description={t('formats', { max: MAX_MEGABYTES })}
          action={
            <FileButton variant="primary" onFile={onFile}>
              {t('choose')}
            </FileButton>
          }
        />
      </DropZone>
    );

  const { file, encoding, error } = upload;
  const mayBeEncoding = errorDetails(error).code === 'BAD_USER_INPUT' && !/\.xlsx$/i.test(file.name);
  return (
    <DropZone onFile={onFile}>
      <div className="space-y-3 p-4">
        <div className="flex flex-wrap items-center gap-3">
          <Icon name="file-text" className="size-5 text-muted" />
          <p className="mr-auto min-w-0 font-medium wrap-anywhere">
            {file.name} <span className="ml-1 font-normal whitespace-nowrap text-muted">{sizeOf(file)}</span>
          </p>
          {(mayBeEncoding || Boolean(detected ?? encoding)) && (
            <EncodingSelect value={encoding} detected={detected} onChange={setEncoding} />
          )}
          <FileButton onFile={onFile}>{t('replace')}</FileButton>
          <IconButton icon="x" label={t('remove')} onClick={clear} />
        </div>
        <UploadState upload={upload} onRetry={() => start(file, encoding)} />
      </div>
    </DropZone>
  );
}

function UploadState({ upload: { progress, tooLarge, error }, onRetry }: { upload: Upload; onRetry: () => void }) {
  const t = useTransferText();
  const messageOf = useErrorMessage();
  if (tooLarge) return <Alert>{t('tooLarge', { max: MAX_MEGABYTES })}</Alert>;
  if (progress !== undefined)
    return <Progress label={t(progress < 1 ? 'uploading' : 'reading')} value={progress} max={1} />;
  if (!error) return null;
  return (
    <Alert title={t('unread')}>
      <p>{messageOf(error)}</p>
      {errorDetails(error).code !== 'BAD_USER_INPUT' && (
        <Button size="sm" className="text-ink" onClick={onRetry}>
          {t('retry')}
        </Button>
      )}
    </Alert>
  );
}
