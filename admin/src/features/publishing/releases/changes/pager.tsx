import { useState } from 'react';
import { Button } from '../../../../ui';
import { useChangesText } from './messages';

const PAGE_SIZE = 25;

/** Keyset cursors only lead forward, so the way back is the stack of those already used. */
export function usePaging() {
  const [cursors, setCursors] = useState<string[]>([]);
  return {
    variables: { first: PAGE_SIZE, after: cursors.at(-1) },
    offset: cursors.length * PAGE_SIZE,
    forward: (cursor: string) => setCursors([...cursors, cursor]),
    reset: () => setCursors([]),
    back: () => setCursors(cursors.slice(0, -1)),
  };
}

export type Paging = ReturnType<typeof usePaging>;

interface PagerProps {
  paging: Paging;
  page: { totalCount: number; pageInfo: { hasNextPage: boolean; endCursor?: string | null } };
  busy?: boolean;
}

export function Pager({ paging, page: { totalCount: total, pageInfo }, busy }: PagerProps) {
  const t = useChangesText();
  const next = pageInfo.hasNextPage && pageInfo.endCursor;
  if (!next && !paging.offset) return null;
  return (
    <nav aria-label={t('pages')} className="flex items-center gap-2">
      <p className="mr-auto text-muted tabular-nums">
        {t('range', {
          from: Math.min(paging.offset + 1, total),
          to: Math.min(paging.offset + PAGE_SIZE, total),
          total,
        })}
      </p>
      <Button disabled={busy || !paging.offset} onClick={paging.back}>
        {t('previous')}
      </Button>
      <Button disabled={busy || !next} onClick={() => next && paging.forward(next)}>
        {t('next')}
      </Button>
    </nav>
  );
}
