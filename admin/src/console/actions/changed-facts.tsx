import { useEffect, useRef } from 'react';
import { sameValue, type Source } from '../../fields';
import { Alert, Card } from '../../ui';
import { FieldDiff } from '../diff/field-diff';
import { useConsoleText } from '../messages';
import type { Change } from './shown';

/** What changed under an open dialog. `name` tells apart the records of a bulk action. */
export function ChangedFacts({ source, change, name }: { source?: Source; change: Change; name?: string }) {
  const t = useConsoleText();
  const { before, after, rulesOut } = change;
  const changes = Object.keys(after)
    .filter((field) => field !== 'revision' && !sameValue(before[field], after[field]))
    .map((field) => ({ field, before: before[field], after: after[field] }));
  // In a long form, the button that was just pressed is far below.
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'center' });
  }, [change]);
  return (
    <div ref={notice}>
      <Alert tone="warning" title={[name, t('changedSinceShown')].filter(Boolean).join(' · ')}>
        <p>{t(rulesOut ? 'noLongerApplies' : 'checkAndConfirm')}</p>
        <Card className="mt-2">
          <FieldDiff fields={source?.fields} changes={changes} />
        </Card>
      </Alert>
    </div>
  );
}
