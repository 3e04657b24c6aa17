import clsx from 'clsx';
import { useMemo } from 'react';
import { LineDiff } from '../../../../console';
import { useLocalize, type Text } from '../../../../fields';
import { designOf } from '../sdl/read';
import { compareDesigns } from './compare-designs';
import { useDiffText } from './messages';

/** In the designer's words, with the lines of SDL beneath for those who read it. */
export function DesignDiff({ before, after }: { before: string; after: string }) {
  const t = useDiffText();
  const localize = useLocalize();
  const changes = useMemo(() => {
    const [old, next] = [before, after].map(designOf);
    return old && next ? compareDesigns(old, next) : [];
  }, [before, after]);
  const lines = <LineDiff before={before} after={after} />;
  if (changes.length === 0) return lines;
  return (
    <div className="space-y-2">
      <dl className="@container space-y-2 text-ink">
        {changes.map((change, at) => (
          <div key={at} className="grid gap-x-4 gap-y-1 @xl:grid-cols-[12rem_minmax(0,1fr)]">
            <dt className="py-1 wrap-anywhere">{change.trail.map(localize).join(' › ')}</dt>
            <dd className="grid items-start gap-1.5 @md:auto-cols-fr @md:grid-flow-col">
              {change.before && <Side facts={change.before} removed />}
              {change.after && <Side facts={change.after} />}
            </dd>
          </div>
        ))}
      </dl>
      <details className="space-y-2">
        <summary className="w-fit text-xs text-muted hover:text-ink">{t('showSdl')}</summary>
        {lines}
      </details>
    </div>
  );
}

function Side({ facts, removed }: { facts: Text[]; removed?: boolean }) {
  const t = useDiffText();
  const localize = useLocalize();
  return (
    <div
      className={clsx(
        'relative flex min-w-0 gap-2 rounded-md px-2 py-1',
        removed ? 'bg-danger-soft' : 'bg-success-soft',
      )}
    >
      <span aria-hidden className={clsx('font-medium', removed ? 'text-danger' : 'text-success')}>
        {removed ? '−' : '+'}
      </span>
      <span className="sr-only">{t(removed ? 'before' : 'after')}</span>
      <p className="min-w-0 flex-1 wrap-anywhere">{facts.map(localize).join(' · ')}</p>
    </div>
  );
}
