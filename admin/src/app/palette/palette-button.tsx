import { useLayoutEffect, useState } from 'react';
import { Icon } from '../../ui';
import { useAppText } from '../messages';
import { Palette } from './palette';

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';

export function PaletteButton() {
  const t = useAppText();
  const [open, setOpen] = useState(false);
  // A passive effect may run after the first paint, and a key pressed in between would be lost.
  useLayoutEffect(() => {
    function toggle(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setOpen((isOpen) => !isOpen);
    }
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        aria-keyshortcuts="Control+K Meta+K"
        className="mr-auto flex h-8 w-72 min-w-0 items-center gap-2 rounded-md bg-canvas px-2.5 text-muted hover:bg-hover"
      >
        <Icon name="search" />
        <span className="truncate">{t('find')}</span>
        <kbd aria-hidden className="ml-auto rounded border px-1 font-sans text-xs max-sm:hidden">
          {SHORTCUT}
        </kbd>
      </button>
      {open && <Palette onClose={() => setOpen(false)} />}
    </>
  );
}
