import clsx from 'clsx';
import { useState, type ComponentProps, type CSSProperties } from 'react';
import type { Point, Rectangle } from '../../../../../common/terrain';

const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** Where a point or a rectangle lies on a stage that shows `frame`. */
export function placeOf(frame: Rectangle, { x, y, width, height }: Point & Partial<Rectangle>): CSSProperties {
  return {
    position: 'absolute',
    left: percent(x - frame.x, frame.width),
    top: percent(y - frame.y, frame.height),
    ...(width !== undefined && { width: percent(width, frame.width), height: percent(height ?? 0, frame.height) }),
  };
}

interface StageProps extends ComponentProps<'div'> {
  frame: Rectangle;
  map: { width: number | null; height: number | null; imageUrl: string | null };
}

/** A map's ground: its picture, or else squared paper. */
export function MapStage({ frame, map: { width, height, imageUrl }, children, ...rest }: StageProps) {
  const [broken, setBroken] = useState('');
  const size = width !== null && height !== null ? { x: 0, y: 0, width, height } : undefined;
  const shape = frame.width / frame.height;
  return (
    <div
      {...rest}
      style={{ aspectRatio: shape, maxWidth: `${60 * shape}vh` }}
      className="relative isolate mx-auto w-full overflow-clip select-none"
    >
      <div
        style={placeOf(frame, size ?? frame)}
        className={clsx(
          'bg-surface bg-[linear-gradient(var(--color-line)_1px,transparent_0),linear-gradient(90deg,var(--color-line)_1px,transparent_0)] bg-size-[24px_24px]',
          size && 'shadow-sm ring-1 ring-line-strong',
        )}
      >
        {size && imageUrl && imageUrl !== broken && (
          <img
            src={imageUrl}
            alt=""
            draggable={false}
            referrerPolicy="no-referrer"
            onError={() => setBroken(imageUrl)}
            className="size-full"
          />
        )}
      </div>
      {children}
    </div>
  );
}
