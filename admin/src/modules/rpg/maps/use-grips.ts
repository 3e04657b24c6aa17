import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { Point, Rectangle } from '../../../../../common/terrain';
import { enclosing } from './frame';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LARGE_STEP = 10;
/** A click that slips by fewer pixels moves nothing. */
const SLACK = 3;

type Pull = (by: Point) => void;

/**
 * Makes children of the stage follow the pointer and the arrow keys. `pull` gets the distance in the map's units, from
 * where the drag began. Meanwhile the frame only grows, so that the ground does not slide away under the pointer.
 */
export function useGrips(wanted: Rectangle) {
  const [held, hold] = useState<Rectangle>();
  const drag = useRef<{ pull: Pull; from: Point; unitsPerPixel: number; pointerId: number; hasMoved?: true }>(
    undefined,
  );
  const frame = held ? enclosing([held, wanted]) : wanted;

  function release() {
    drag.current = undefined;
    hold(undefined);
  }

  const gripFor = (pull: Pull) => ({
    onPointerDown({ currentTarget, button, clientX, clientY, pointerId }: PointerEvent<HTMLElement>) {
      if (button !== 0 || drag.current) return;
      const unitsPerPixel = frame.width / (currentTarget.parentElement?.clientWidth ?? 1);
      drag.current = { pull, from: { x: clientX, y: clientY }, unitsPerPixel, pointerId };
      currentTarget.setPointerCapture(pointerId);
      // Safari does not focus a button that is pressed.
      currentTarget.focus({ preventScroll: true });
      hold(frame);
    },
    onPointerMove({ clientX, clientY, pointerId }: PointerEvent) {
      const { current } = drag;
      if (current?.pointerId !== pointerId) return;
      const [right, down] = [clientX - current.from.x, clientY - current.from.y];
      if (!current.hasMoved && Math.hypot(right, down) < SLACK) return;
      current.hasMoved = true;
      current.pull({ x: right * current.unitsPerPixel, y: down * current.unitsPerPixel });
    },
    onLostPointerCapture: release,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === 'Escape') {
        drag.current?.pull({ x: 0, y: 0 });
        release();
      }
      const arrow = ARROWS[event.key];
      if (!arrow || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const step = event.shiftKey ? LARGE_STEP : 1;
      pull({ x: arrow.x * step, y: arrow.y * step });
    },
  });

  return { frame, gripFor };
}
