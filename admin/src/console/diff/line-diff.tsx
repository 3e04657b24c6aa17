import clsx from 'clsx';
import { useMemo } from 'react';
import { useConsoleText } from '../messages';
import { changedLines } from './changed-lines';

const CONTEXT = 2;
const LOOKS = {
  same: { mark: '', className: 'text-muted' },
  removed: { mark: '−', className: 'bg-danger-soft' },
  added: { mark: '+', className: 'bg-success-soft' },
};

/** The lines in which two texts differ, with a few around them. */
export function LineDiff({ before, after }: { before: string; after: string }) {
  const t = useConsoleText();
  const lines = useMemo(() => changedLines(before, after), [before, after]);
  const isShown = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ kind }) => kind !== 'same');
  return (
    <div className="overflow-clip rounded-md border bg-surface font-mono text-xs leading-5 text-ink">
      {lines.map(({ text, kind }, at) => {
        if (!isShown(at))
          return (
            (at === 0 || isShown(at - 1)) && (
              <p key={at} className="bg-subtle pl-6 text-muted">
                ⋯
              </p>
            )
          );
        return (
          <p key={at} className={clsx('relative flex min-h-5 pr-2', LOOKS[kind].className)}>
            <span aria-hidden className="w-6 shrink-0 text-center select-none">
              {LOOKS[kind].mark}
            </span>
            {kind !== 'same' && <span className="sr-only">{t(kind === 'added' ? 'after' : 'before')}</span>}
            <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">{text}</span>
          </p>
        );
      })}
    </div>
  );
}
