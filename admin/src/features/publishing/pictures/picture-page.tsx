import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Loading, NotFound } from '../../../console';
import type { Source } from '../../../fields';
import { Button, Card, CopyButton, Fact, Facts, formatSize, Page, Time, toast } from '../../../ui';
import { DeleteDialog } from './delete-dialog';
import { useCanUpload } from './file-controls';
import { useText } from './messages';
import { PictureQuery } from './picture-query';
import { PictureUses } from './picture-uses';

function Address({ label, text }: { label: string; text: string }) {
  return (
    <Fact label={label}>
      <span className="flex items-center gap-1">
        <code className="min-w-0 flex-1 text-xs break-all">{text}</code>
        <CopyButton text={text} name={label} />
      </span>
    </Fact>
  );
}

export function PicturePage({ source, id }: { source: Source; id: string }) {
  const t = useText();
  const navigate = useNavigate();
  const canDelete = useCanUpload();
  const [isDeleting, setDeleting] = useState(false);
  const { data, error, refetch } = useQuery(PictureQuery, { variables: { id } });
  if (!data) return <Loading error={error} onRetry={refetch} />;
  const { picture } = data;
  if (!picture) return <NotFound />;

  function onDeleted() {
    toast.success(t('deleted'));
    void navigate(source.path, { replace: true });
  }

  const actions = canDelete && (
    <Button icon="trash-2" className="text-danger" onClick={() => setDeleting(true)}>
      {t('delete')}
    </Button>
  );
  return (
    <Page narrow title={picture.name} back={{ to: source.path, label: t('pictures') }} actions={actions}>
      <div className="grid gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid min-h-64 place-items-center rounded-lg border bg-[repeating-conic-gradient(var(--color-hover)_0_25%,var(--color-surface)_0_50%)] bg-size-[20px_20px] p-4">
          <img src={picture.path} alt={picture.name} className="max-h-[28rem] max-w-full" />
        </div>
        <Card title={t('details')}>
          <Facts layout="columns">
            <Fact label={t('dimensions')}>
              {picture.width} × {picture.height}
            </Fact>
            <Fact label={t('size')}>{formatSize(picture.size)}</Fact>
            <Fact label={t('format')}>{picture.format.toUpperCase()}</Fact>
            <Fact label={t('uploadedBy')}>
              {picture.uploaderName}{' '}
              <span className="block">
                <Time value={picture.uploadedAt} />
              </span>
            </Fact>
            <Address label={t('path')} text={picture.path} />
            <Address label={t('address')} text={picture.url} />
          </Facts>
        </Card>
      </div>
      <PictureUses record={picture} />
      {isDeleting && <DeleteDialog picture={picture} onDeleted={onDeleted} onClose={() => setDeleting(false)} />}
    </Page>
  );
}
