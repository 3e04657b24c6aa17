import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { ROW_HEIGHT } from '../model/columns';
import { clamp } from '../model/selection';
import type { Grid } from './use-grid';

const SCROLL_INTERVAL = 30;

/** Drags the selected rows. `gap` is the row that they would land above. Near an edge, the grid scrolls. */
export function useRowDrag({ range, size, moveRows }: Grid, scroller: RefObject<HTMLElement | null>) {
  const [isDragging, setDragging] = useState(false);
  const [gap, setGap] = useState<number>();
  const finish = useEffectEvent((at?: number) => {
    setDragging(false);
    setGap(undefined);
    if (at !== undefined && at < range.top) moveRows(at - range.top);
    if (at !== undefined && at > range.bottom + 1) moveRows(at - range.bottom - 1);
  });

  useEffect(() => {
    const box = scroller.current;
    if (!isDragging || !box) return;
    let pointerY: number | undefined;
    const gapAt = (y: number) =>
      clamp(Math.round((y - box.getBoundingClientRect().top + box.scrollTop) / ROW_HEIGHT) - 1, size.rows);
    const timer = setInterval(() => {
      if (pointerY === undefined) return;
      const { top, bottom } = box.getBoundingClientRect();
      box.scrollBy(0, Math.min(0, pointerY - top - ROW_HEIGHT) + Math.max(0, pointerY - bottom + ROW_HEIGHT));
      setGap(gapAt(pointerY));
    }, SCROLL_INTERVAL);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointermove', (event) => (pointerY = event.clientY), { signal });
    addEventListener('pointerup', (event) => finish(gapAt(event.clientY)), { signal });
    addEventListener('pointercancel', () => finish(), { signal });
    addEventListener('keydown', (event) => event.key === 'Escape' && finish(), { signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [isDragging, scroller, size.rows]);

  return { isDragging, gap, start: () => setDragging(true) };
}
