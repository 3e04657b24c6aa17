import { Toaster as Sonner } from 'sonner';
import { useUiText } from './messages';

export function Toaster() {
  const t = useUiText();
  return (
    <Sonner
      position="top-center"
      containerAriaLabel={t('notifications')}
      toastOptions={{
        unstyled: true,
        className: 'popup flex w-full items-center gap-2 px-4 py-3 font-sans text-sm',
        classNames: { error: 'text-danger' },
      }}
    />
  );
}
