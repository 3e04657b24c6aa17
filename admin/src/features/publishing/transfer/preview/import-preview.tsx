import { Suspense } from 'react';
import { LeaveGuard, Pager, useErrorMessage } from '../../../../console';
import { PlannedRowsContext } from '../../../../fields';
import type { PastImportFragment } from '../../../../generated/graphql';
import { Alert, Button, Card, Skeleton } from '../../../../ui';
import { ChangeList } from '../../releases';
import { NewTables } from '../../tables';
import { Conflicts } from './conflicts';
import { ImportBar } from './import-bar';
import { usePreviewText } from './messages';
import { Problems } from './problems';
import { Questions } from './questions';
import { RemoveMissing } from './remove-missing';
import { Sheets } from './sheets';
import { useNewTables } from './use-new-tables';
import type { Preview, SectionProps } from './use-preview';

interface ImportPreviewProps {
  preview: Preview;
  onImported: (record: PastImportFragment) => void;
}

export function ImportPreview({ preview, onImported }: ImportPreviewProps) {
  const t = usePreviewText();
  const messageOf = useErrorMessage();
  const { plan, error, choices, input } = preview;
  const newTables = useNewTables(preview, onImported);
  const isDesigning = newTables.sheets.length > 0;
  const hasChoices = Object.values(choices).some(Boolean);
  return (
    <>
      {hasChoices && !isDesigning && <LeaveGuard />}
      {error && (
        <Alert title={t('failed')}>
          <p>{messageOf(error)}</p>
          <div className="flex gap-2 pt-1 text-ink">
            <Button size="sm" onClick={preview.reload}>
              {t('retry')}
            </Button>
            {hasChoices && (
              <Button size="sm" onClick={() => preview.restart({})}>
                {t('forget')}
              </Button>
            )}
          </div>
        </Alert>
      )}
      {!plan && !error && (
        <Card flush>
          <Skeleton />
        </Card>
      )}
      {plan && (
        // The margin keeps a focused control clear of the sticky bar.
        <div className="space-y-5 **:scroll-my-24">
          <Sheets preview={preview} plan={plan} newTables={newTables} />
          {isDesigning && input ? (
            <Suspense fallback={<Skeleton />}>
              <NewTables
                key={input.encoding}
                fileId={input.fileId}
                encoding={input.encoding}
                sheets={newTables.sheets}
                imports={newTables.imports}
                onCreated={newTables.onCreated}
              />
            </Suspense>
          ) : (
            <>
              <Questions preview={preview} plan={plan} />
              <Problems preview={preview} plan={plan} />
              <Conflicts kind="conflicts" preview={preview} plan={plan} />
              <Conflicts kind="kept" preview={preview} plan={plan} />
              <RemoveMissing preview={preview} plan={plan} />
              <Changes preview={preview} plan={plan} />
              <ImportBar preview={preview} plan={plan} onImported={onImported} />
            </>
          )}
        </div>
      )}
    </>
  );
}

/** Rows with errors are only partly read, so their changes would mislead. */
function Changes({ preview, plan: { difference, problems } }: SectionProps) {
  const t = usePreviewText();
  if (difference.totalCount === 0 || problems.totalCount > 0) return null;
  return (
    <div className="space-y-3">
      <h2 className="pt-1 text-base font-semibold">{t('changes')}</h2>
      <PlannedRowsContext value>
        <ChangeList rows={difference.changes.nodes} counts={difference.counts} unlinked />
      </PlannedRowsContext>
      <Pager bare paging={preview.paging.changes} page={difference.changes} busy={preview.stale} />
    </div>
  );
}
