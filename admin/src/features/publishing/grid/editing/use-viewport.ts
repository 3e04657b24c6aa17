import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, type RefObject } from 'react';
import { GUTTER_WIDTH, ROW_HEIGHT } from '../model/columns';
import type { Grid } from './use-grid';

const rowHeight = () => ROW_HEIGHT;

/** The places of the rows to draw: those in view, and the active one. It scrolls after the selection. */
export function useViewport({ size, columns, active, shown }: Grid, scroller: RefObject<HTMLElement | null>) {
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const virtualizer = useVirtualizer({
    count: size.rows,
    getScrollElement: () => scroller.current,
    estimateSize: rowHeight,
    paddingStart: ROW_HEIGHT,
    overscan: 6,
  });

  useEffect(() => {
    const [box, column] = [scroller.current, columns[shown.column]];
    if (!box || !column) return;
    const reveal = (now: number, latest: number, earliest: number) => Math.min(latest, Math.max(now, earliest));
    const top = shown.row * ROW_HEIGHT;
    const frozen = GUTTER_WIDTH + (columns[0]?.width ?? 0);
    box.scrollTo(
      reveal(box.scrollLeft, column.left - frozen, column.left + column.width - box.clientWidth),
      reveal(box.scrollTop, top, top + 2 * ROW_HEIGHT - box.clientHeight),
    );
  }, [scroller, columns, shown.row, shown.column]);

  const inView = virtualizer.getVirtualItems().map(({ index }) => index);
  const places = [...new Set([...inView, active.row])].sort((a, b) => a - b);
  return { places, isScrolling: virtualizer.isScrolling };
}
