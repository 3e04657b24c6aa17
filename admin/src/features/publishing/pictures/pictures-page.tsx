import { useSourceOfType } from '../../../fields';
import { Page } from '../../../ui';
import { DropZone, UploadButton, useCanUpload } from './file-controls';
import { useText } from './messages';
import { PictureGrid } from './picture-grid';
import { MAX_MEGABYTES } from './sizes';
import { UploadList } from './upload-list';
import { useUploads } from './use-uploads';

export function PicturesPage() {
  const t = useText();
  const source = useSourceOfType('Picture');
  const queue = useUploads();
  const description = useCanUpload() && t('about', { megabytes: MAX_MEGABYTES });
  return (
    <DropZone onFiles={queue.add} className="min-h-[calc(100dvh-4rem)]">
      <Page title={t('pictures')} description={description} actions={<UploadButton onFiles={queue.add} />}>
        <UploadList queue={queue} />
        {source && <PictureGrid source={source} />}
      </Page>
    </DropZone>
  );
}
