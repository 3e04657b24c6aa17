import clsx from 'clsx';
import { useRef, useState, type ComponentProps, type DragEvent, type ReactNode } from 'react';
import { Button } from '../../../../ui';

type OnFile = (file: File) => void;

export function DropZone({ onFile, children }: { onFile: OnFile; children: ReactNode }) {
  const [over, setOver] = useState(false);
  function hover(event: DragEvent) {
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
  }
  return (
    <div
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
      className={clsx('rounded-lg border', over ? 'border-accent bg-accent-soft' : 'bg-surface')}
    >
      {children}
    </div>
  );
}

export function FileButton({ onFile, ...button }: { onFile: OnFile } & ComponentProps<typeof Button>) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx,.json,.cdb"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Choosing the same file again, once it has been corrected, must count as a change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
