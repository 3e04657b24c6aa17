import { PagedCard } from '../../../../console';
import { Badge, Time } from '../../../../ui';
import { CountBadges } from '../../releases';
import { ImportsQuery } from '../documents';
import { useTransferText } from '../messages';
import type { Outcome } from './import-outcome';
import { UndoButton } from './undo-button';

export function RecentImports({ onUndone }: { onUndone: (outcome: Outcome) => void }) {
  const t = useTransferText();
  const empty = <p className="p-4 text-muted">{t('noImports')}</p>;
  return (
    <PagedCard query={ImportsQuery} variables={{}} title={t('recent')} empty={empty}>
      {(records) => (
        <ul className="divide-y">
          {records.map((record) => (
            <li key={record.id} className="flex flex-wrap items-center gap-3 px-4 py-2.5">
              <div className="min-w-48 flex-1">
                <p className="font-medium wrap-anywhere">{record.fileName}</p>
                <p className="text-xs text-muted">
                  {record.authorName} · <Time value={record.at} />
                </p>
              </div>
              <CountBadges count={record} />
              <div className="flex min-w-20 justify-end">
                {record.undoneAt ? (
                  <Badge>{t('undone')}</Badge>
                ) : (
                  <UndoButton size="sm" record={record} onUndone={onUndone} />
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
    </PagedCard>
  );
}
