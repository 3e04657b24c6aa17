import { useEffect, useEffectEvent, useState } from 'react';
import { asText, ImageInput, uploadedPictureId, useSourceOfType, type InputProps, type Source } from '../../../fields';
import { Button, Dialog } from '../../../ui';
import { DropZone, UploadButton, useCanUpload } from './file-controls';
import { useText } from './messages';
import { PictureGrid } from './picture-grid';
import { PictureName } from './picture-name';
import { MAX_MEGABYTES } from './sizes';
import { UploadList } from './upload-list';
import { useUploads, type Uploads } from './use-uploads';

/** Uploads for one field. A lone file is picked as soon as it arrives; of several, the viewer picks one. */
function useFieldUploads(onPick: (path: string) => void): Uploads {
  const queue = useUploads();
  const arrived = queue.uploads.length === 1 ? queue.uploads[0]?.result : undefined;
  // The form may have changed during the upload, so this must be the latest `onPick`.
  const pick = useEffectEvent((path: string) => {
    queue.dismiss();
    onPick(path);
  });
  useEffect(() => {
    if (arrived) pick(arrived.path);
  }, [arrived]);
  return {
    ...queue,
    add: (files) => {
      queue.dismiss();
      queue.add(files);
    },
  };
}

interface PickerProps {
  source: Source;
  queue: Uploads;
  picked: string;
  onPick: (path: string) => void;
  onClose: () => void;
}

function Picker({ queue, onClose, ...grid }: PickerProps) {
  const t = useText();
  const description = useCanUpload() && t('about', { megabytes: MAX_MEGABYTES });
  return (
    <Dialog wide title={t('chooseTitle')} description={description} onClose={onClose}>
      <DropZone onFiles={queue.add} className="space-y-3">
        <UploadList queue={queue} />
        <PictureGrid {...grid} actions={<UploadButton onFiles={queue.add} />} />
      </DropZone>
    </Dialog>
  );
}

export function PictureInput(props: InputProps) {
  const t = useText();
  const source = useSourceOfType('Picture');
  const [isChoosing, setChoosing] = useState(false);
  const queue = useFieldUploads((path) => {
    props.onChange(path);
    setChoosing(false);
  });
  if (!source) return <ImageInput {...props} />;
  const id = uploadedPictureId(asText(props.value));

  function close() {
    queue.dismiss();
    setChoosing(false);
  }

  function onDrop(files: File[]) {
    queue.add(files);
    if (files.length > 1) setChoosing(true);
  }

  return (
    <>
      <DropZone onFiles={onDrop} className="space-y-2">
        <ImageInput {...props}>
          <div className="flex max-w-full items-center gap-3">
            <Button icon="image" onClick={() => setChoosing(true)}>
              {t('choose')}
            </Button>
            {id && <PictureName id={id} />}
          </div>
        </ImageInput>
        {!isChoosing && <UploadList queue={queue} />}
      </DropZone>
      {isChoosing && (
        <Picker
          source={source}
          queue={queue}
          picked={asText(props.value)}
          onPick={(path) => {
            props.onChange(path);
            close();
          }}
          onClose={close}
        />
      )}
    </>
  );
}
