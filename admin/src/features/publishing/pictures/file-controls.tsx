import clsx from 'clsx';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { useCan } from '../../../console';
import { Button, Icon } from '../../../ui';
import { useText } from './messages';

interface TakesFiles {
  onFiles: (files: File[]) => unknown;
}

export const useCanUpload = () => useCan()('content.write');

export function UploadButton({ onFiles }: TakesFiles) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  if (!useCanUpload()) return null;
  return (
    <>
      <Button variant="primary" icon="upload" onClick={() => input.current?.click()}>
        {t('upload')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept="image/png,image/jpeg,image/gif,image/webp,image/avif"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}

export function DropZone({ onFiles, className, children }: TakesFiles & { className?: string; children: ReactNode }) {
  const t = useText();
  const canUpload = useCanUpload();
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent) {
    if (!canUpload || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    <div className={clsx('relative', className)} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      {children}
      {isOver && (
        <div className="pointer-events-none absolute inset-0 z-10 flex items-center justify-center gap-2 rounded-lg border-2 border-dashed border-accent bg-accent-soft/90 font-semibold text-accent">
          <Icon name="upload" />
          {t('drop')}
        </div>
      )}
    </div>
  );
}
