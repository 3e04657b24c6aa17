import type { Connection } from '../../fields';
import { Button } from '../../ui';
import { useListText } from './messages';
import type { RecordList } from './use-record-list';

export function Pager({ list, page }: { list: RecordList; page: Connection }) {
  const t = useListText();
  const { cursors } = list.state;
  const { hasNextPage, endCursor } = page.pageInfo;
  const skipped = cursors.length * list.pageSize;
  const total = page.totalCount.toLocaleString('en') + (page.totalCountCapped ? '+' : '');
  return (
    <div className="flex min-h-11 items-center gap-2 border-t px-4">
      <p role="status" className="mr-auto text-muted tabular-nums">
        {t('range', { from: skipped + 1, to: skipped + page.nodes.length, total })}
      </p>
      {(hasNextPage || cursors.length > 0) && (
        <>
          <Button
            size="sm"
            disabled={cursors.length === 0}
            onClick={() => list.update({ cursors: cursors.slice(0, -1) })}
          >
            {t('previous')}
          </Button>
          <Button
            size="sm"
            disabled={!hasNextPage}
            // Unlike `disabled`, this keeps the keyboard's focus while the next page loads.
            aria-disabled={list.stale}
            className="aria-disabled:opacity-50"
            onClick={() => endCursor && !list.stale && list.update({ cursors: [...cursors, endCursor] })}
          >
            {t('next')}
          </Button>
        </>
      )}
    </div>
  );
}
