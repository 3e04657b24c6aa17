import clsx from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from './button';
import { InstallationBadge } from './installation';
import { useUiText } from './messages';

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  wide?: boolean;
  children?: ReactNode;
}

/** Open while it is mounted. A click outside does not close it, since that would lose what was typed. */
export function Dialog({ title, description, onClose, wide, children }: DialogProps) {
  const t = useUiText();
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex items-start justify-center overflow-y-auto bg-black/45 p-4 sm:py-[10vh]">
          <Radix.Content
            className={clsx('popup relative w-full rounded-xl p-5', wide ? 'max-w-2xl' : 'max-w-md')}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            onSubmit={(event) => event.stopPropagation()}
            {...(description ? {} : { 'aria-describedby': undefined })}
          >
            <InstallationBadge className="mb-2" />
            <Radix.Title className="pr-8 text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
            <div className="mt-4 space-y-4">{children}</div>
            {onClose && <IconButton label={t('close')} icon="x" onClick={onClose} className="absolute top-4 right-4" />}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The dialog's last row: Cancel, then the children. */
export function DialogActions({ onCancel, children }: { onCancel?: () => void; children?: ReactNode }) {
  const t = useUiText();
  return (
    <div className="flex flex-wrap justify-end gap-2 pt-1">
      {onCancel && <Button onClick={onCancel}>{t('cancel')}</Button>}
      {children}
    </div>
  );
}
