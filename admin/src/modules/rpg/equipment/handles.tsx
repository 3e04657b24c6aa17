import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { dragged, nudged, type Grip, type Pose } from './pose';
import type { Layout } from './stage';

interface HandlesProps extends Layout {
  label: string;
  describedBy: string;
  pose: Pose;
  onChange: (pose: Pose) => void;
}

// The part that a finger can hit is larger than the part that shows.
const HANDLE = 'absolute size-3 border-2 border-primary bg-white after:absolute after:-inset-3';

/** The frame around the piece, which takes the pointer and the keyboard. */
export function Handles({ across, box, label, describedBy, pose, onChange }: HandlesProps) {
  const drag = useRef<{ follow: (event: PointerEvent) => Pose; pointerId: number; before: Pose }>(undefined);

  function begin(event: PointerEvent<HTMLElement>) {
    const stage = event.currentTarget.parentElement?.getBoundingClientRect();
    if (!stage || event.button !== 0 || drag.current) return;
    const pointOf = ({ clientX, clientY }: PointerEvent) => ({
      x: ((clientX - stage.left) / stage.width - 0.5) * across,
      y: ((clientY - stage.top) / stage.height - 0.5) * across,
    });
    const grip = ((event.target as HTMLElement).dataset.grip ?? 'move') as Grip;
    const from = pointOf(event);
    const follow = (moved: PointerEvent) => dragged(pose, grip, from, pointOf(moved), across / 2);
    drag.current = { follow, pointerId: event.pointerId, before: pose };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function press(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey) return;
    const next = event.key === 'Escape' ? drag.current?.before : nudged(pose, event.key, event.shiftKey);
    if (!next) return;
    event.preventDefault();
    drag.current = undefined;
    onChange(next);
  }

  return (
    <span
      role="application"
      aria-label={label}
      aria-describedby={describedBy}
      tabIndex={0}
      style={box}
      className="min-h-11 min-w-11 cursor-move touch-none border border-accent"
      onPointerDown={begin}
      onPointerMove={(event) => drag.current?.pointerId === event.pointerId && onChange(drag.current.follow(event))}
      onLostPointerCapture={({ target, currentTarget }) => target === currentTarget && (drag.current = undefined)}
      onKeyDown={press}
    >
      <span className="absolute -top-4 left-1/2 h-4 border-l border-primary" />
      <span data-grip="turn" className={`${HANDLE} -top-6 left-1/2 -translate-x-1/2 cursor-grab rounded-full`} />
      <span data-grip="scale" className={`${HANDLE} -right-1.5 -bottom-1.5 cursor-nwse-resize`} />
    </span>
  );
}
