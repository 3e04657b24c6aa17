import { errorDetails, useAttempt, useErrorMessage, useWrite } from '../../../../console';
import type { ImportPlanFragment, PastImportFragment } from '../../../../generated/graphql';
import { Alert, Button } from '../../../../ui';
import { CountBadges } from '../../releases';
import { ApplyImport } from '../documents';
import { usePreviewText } from './messages';
import type { SectionProps } from './use-preview';

/** What keeps the file from being imported, if anything. */
function obstacleOf({ ready, problems, questions, openConflictCount, difference, kept }: ImportPlanFragment) {
  if (questions.nodes.some(({ needs }) => needs)) return { key: 'answerFirst' } as const;
  if (problems.totalCount > 0) return { key: 'fixFirst', count: problems.totalCount } as const;
  if (openConflictCount > 0) return { key: 'settleFirst', count: openConflictCount } as const;
  if (!ready) return { key: 'answerFirst' } as const;
  return difference.totalCount === 0
    ? ({ key: kept.totalCount > 0 ? 'nothingButKept' : 'nothing' } as const)
    : undefined;
}

export function ImportBar({
  preview,
  plan,
  onImported,
}: SectionProps & { onImported: (record: PastImportFragment) => void }) {
  const t = usePreviewText();
  const messageOf = useErrorMessage();
  const write = useWrite();
  const { pending, error, attempt } = useAttempt();
  const { input, stale } = preview;
  const { fingerprint, difference } = plan;
  const obstacle = obstacleOf(plan);
  const total = (kind: 'added' | 'changed' | 'removed') =>
    difference.counts.reduce((sum, count) => sum + count[kind], 0);

  function send() {
    if (!input) return;
    const apply = async () => onImported((await write(ApplyImport, { input, fingerprint })).applyImport);
    attempt(apply, (cause) => {
      // After a lost answer the preview stays, so that sending again repeats the same request.
      if (errorDetails(cause).code) preview.reload();
    });
  }

  return (
    <div className="sticky bottom-4 space-y-3 rounded-lg border bg-raised px-4 py-3 shadow-popup">
      {Boolean(error) &&
        (errorDetails(error).code === 'CONFLICT' ? (
          <Alert tone="warning">{t('moved')}</Alert>
        ) : (
          <Alert>{messageOf(error)}</Alert>
        ))}
      <div className="flex flex-wrap items-center justify-end gap-3">
        <p role="status" className="min-w-48 flex-1 text-muted">
          {stale ? t(preview.error ? 'failed' : 'checking') : t(obstacle?.key ?? 'ready', obstacle)}
        </p>
        {!obstacle && (
          <CountBadges count={{ added: total('added'), changed: total('changed'), removed: total('removed') }} />
        )}
        <Button variant="primary" loading={pending} disabled={stale || Boolean(obstacle)} onClick={send}>
          {obstacle ? t('import') : t('importCount', { count: difference.totalCount })}
        </Button>
      </div>
    </div>
  );
}
