import { useQuery } from '@apollo/client/react';
import { ChangeBadge, useShown, type Types } from '../../../../console';
import { Alert, Time } from '../../../../ui';
import { ChangeCounts } from '../changes/change-counts';
import { useCollectionLabel } from '../changes/collection-name';
import { DraftSizeQuery } from './documents';
import { useHistoryText } from './messages';
import { ReleaseNote } from './release-labels';

type Forecast = Types['RollbackForecast'];

/** The releases and the rows that a rollback undoes. */
export function Undone({ answer }: { answer: Forecast }) {
  const { liveVersion, releaseCount, releases, rowCount, counts, rows, exceptions, exceptionCount } = answer;
  const t = useHistoryText();
  const pending = useQuery(DraftSizeQuery).data?.pendingChanges.totalCount ?? 0;
  useShown('liveVersion', liveVersion);
  return (
    <>
      <p className="font-semibold">{t('undoesReleases', { count: releaseCount })}</p>
      <ul className="space-y-1.5">
        {releases.map(({ version, note, authorName, publishedAt }) => (
          <li key={version}>
            <p className="truncate">
              {t('version', { version })} · <ReleaseNote note={note} />
            </p>
            <p className="text-xs text-muted">
              {authorName} · <Time value={publishedAt} />
            </p>
          </li>
        ))}
      </ul>
      {releaseCount > releases.length && (
        <p className="text-muted">{t('andEarlier', { count: releaseCount - releases.length })}</p>
      )}
      <p className="border-t pt-2 font-semibold">{t('rollbackCount', { count: rowCount })}</p>
      <ul className="space-y-1.5">
        {rows.map((row) => (
          <UndoneRow key={row.key} row={row} />
        ))}
      </ul>
      {rowCount > rows.length && (
        <>
          <p className="text-muted">{t('andMoreRows', { count: rowCount - rows.length })}</p>
          <ChangeCounts counts={counts} />
        </>
      )}
      {exceptionCount > 0 && (
        <Alert tone="warning" title={t('notEverythingGoesBack')}>
          {exceptions.map((exception) => (
            <p key={exception}>{exception}</p>
          ))}
          {exceptionCount > exceptions.length && <p>{t('andMore', { count: exceptionCount - exceptions.length })}</p>}
        </Alert>
      )}
      {answer.campaignWarnings.length > 0 && (
        <Alert tone="warning" title={t('affectsCampaigns')}>
          {answer.campaignWarnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Alert>
      )}
      {pending > 0 && <p className="text-muted">{t('draftKept', { count: pending })}</p>}
    </>
  );
}

function UndoneRow({ row }: { row: Forecast['rows'][number] }) {
  const collection = useCollectionLabel(row.collection);
  return (
    <li className="flex items-center justify-between gap-3">
      <span className="truncate">
        <span className="text-muted">{collection} ›</span> {row.title}
      </span>
      <ChangeBadge kind={row.kind} />
    </li>
  );
}
