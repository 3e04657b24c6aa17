import { listPanel } from '../../../../console';
import { Badge, Time } from '../../../../ui';
import { CountBadges } from '../../releases';
import { useTransferText } from '../messages';
import type { Outcome } from './import-outcome';
import { UndoButton } from './undo-button';

export const RecentImports = listPanel({
  query: 'imports',
  args: (_page: { onUndone: (outcome: Outcome) => void }) => ({}),
  fields: ['id', 'fileName', 'authorName', 'at', 'added', 'changed', 'removed', 'undoneAt'],
  empty: {
    en: 'Nothing was imported in the last 30 days. For a sheet with the right columns, export a collection.',
    zh: '最近 30 天没有导入记录。可先导出一个内容表，得到列名正确的表格。',
  },
  // The page shows what an undo left alone, so the button is its own.
  rowActions: [],
  Item: function PastImport({ row, owner }) {
    const t = useTransferText();
    return (
      <div className="flex flex-wrap items-center gap-3">
        <div className="min-w-48 flex-1">
          <p className="font-medium">{row.fileName}</p>
          <p className="text-xs text-muted">
            {row.authorName} · <Time value={row.at} />
          </p>
        </div>
        <CountBadges count={row} />
        <div className="flex min-w-20 justify-end">
          {row.undoneAt ? (
            <Badge>{t('undone')}</Badge>
          ) : (
            <UndoButton size="sm" record={row} onUndone={owner.onUndone} />
          )}
        </div>
      </div>
    );
  },
});
