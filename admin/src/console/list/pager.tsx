import clsx from 'clsx';
import { useState } from 'react';
import type { Connection } from '../../fields';
import { Button } from '../../ui';
import { useListText } from './messages';

export interface Paging {
  pageSize: number;
  /** Cursors only lead forward, so the way back is the stack of those that led here. */
  cursors: string[];
  go: (cursors: string[]) => void;
}

/** Paging for a hand-made query, which takes `variables`. */
export function usePaging(pageSize = 25) {
  const [cursors, go] = useState<string[]>([]);
  return { pageSize, cursors, go, variables: { first: pageSize, after: cursors.at(-1) }, reset: () => go([]) };
}

interface PagerProps {
  paging: Paging;
  /** Without `totalCount`, the pager gives no count. */
  page: Partial<Omit<Connection<unknown>, 'pageInfo'>> & {
    nodes: unknown[];
    pageInfo: { hasNextPage: boolean; endCursor?: string | null };
  };
  /** The page on screen is about to be replaced. */
  busy?: boolean;
  /** Gives the count of a list that has one page, too. */
  always?: boolean;
  /** Stands below cards, not at the foot of one. */
  bare?: boolean;
}

export function Pager({ paging: { pageSize, cursors, go }, page, busy, always, bare }: PagerProps) {
  const t = useListText();
  const { hasNextPage, endCursor } = page.pageInfo;
  const hasPages = hasNextPage || cursors.length > 0;
  if (!hasPages && !always) return null;
  const skipped = cursors.length * pageSize;
  const to = skipped + page.nodes.length;
  const total = page.totalCount && page.totalCount.toLocaleString('en') + (page.totalCountCapped ? '+' : '');
  return (
    <div className={clsx('flex items-center gap-2', !bare && 'min-h-11 border-t px-4')}>
      <p role="status" className="mr-auto text-muted tabular-nums">
        {page.nodes.length > 0 && Boolean(total) && t('range', { from: skipped + 1, to, total })}
      </p>
      {hasPages && (
        <>
          <Button size="sm" disabled={cursors.length === 0} onClick={() => go(cursors.slice(0, -1))}>
            {t('previous')}
          </Button>
          <Button
            size="sm"
            disabled={!hasNextPage}
            // Unlike `disabled`, this keeps the keyboard's focus while the next page loads.
            aria-disabled={busy}
            className="aria-disabled:opacity-50"
            onClick={() => endCursor && !busy && go([...cursors, endCursor])}
          >
            {t('next')}
          </Button>
        </>
      )}
    </div>
  );
}
