import clsx from 'clsx';
import type { Ref } from 'react';
import type { Mistake } from './editor';
import { useDesignerText } from './messages';

const TOKENS = /("(?:[^"\\]|\\.)*"?|#.*|@\w+|^(?:extend )?(?:type|enum|input)\b)/;
const COLOURS: Record<string, string> = { '"': 'text-success', '#': 'text-muted', '@': 'text-accent' };
const TEXT = 'font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere';

interface SdlEditorProps {
  sdl: string;
  mistakes: Mistake[];
  /** Without it, the text can only be read. */
  onChange?: (sdl: string) => void;
  ref?: Ref<HTMLTextAreaElement>;
}

/** A plain text area with invisible letters, over the same text in colour and with the numbers of its lines. */
export function SdlEditor({ sdl, mistakes, onChange, ref }: SdlEditorProps) {
  const t = useDesignerText();
  return (
    <div className="relative">
      <div aria-hidden className={clsx(TEXT, 'min-h-64 py-3')}>
        {sdl.split(/\r?\n/).map((text, at) => {
          const isWrong = mistakes.some(({ line }) => line === at + 1);
          return (
            <div key={at} data-line={at + 1} className={clsx('flex min-h-5 pr-3', isWrong && 'bg-danger-soft')}>
              <span className={clsx('w-10 shrink-0 pr-3 text-right', isWrong ? 'font-bold text-danger' : 'text-muted')}>
                {at + 1}
              </span>
              <span className="min-w-0 flex-1">
                {text.split(TOKENS).map((part, place) => (
                  <span key={place} className={place % 2 ? (COLOURS[part.charAt(0)] ?? 'text-warning') : undefined}>
                    {part}
                  </span>
                ))}
              </span>
            </div>
          );
        })}
      </div>
      <textarea
        ref={ref}
        aria-label={t('sdl')}
        spellCheck={false}
        autoCapitalize="off"
        readOnly={!onChange}
        value={sdl}
        onChange={({ target }) => onChange?.(target.value)}
        className={clsx(
          TEXT,
          'absolute inset-0 size-full resize-none overflow-hidden py-3 pr-3 pl-10 text-transparent caret-ink -outline-offset-2 selection:bg-accent/25',
        )}
      />
    </div>
  );
}
