import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import type { Pose } from './pose';
import { usePicture, type Picture, type Scene } from './use-scene';

/** Room around the figure, for what it holds. */
const MARGIN = 1.25;
const STAND_IN = { figure: 256, piece: { width: 64, height: 64 } };

/** Where the piece lies, and how many of the figure's pixels the stage is across. */
export interface Layout {
  across: number;
  box: CSSProperties;
}

interface StageProps extends Omit<ComponentProps<'span'>, 'children'> {
  scene: Scene;
  facing: string;
  pose?: Pose;
  children?: (layout: Layout) => ReactNode;
}

function boxOf({ width, height }: Omit<Picture, 'url'>, across: number, pose?: Pose): CSSProperties {
  const { offsetX = 0, offsetY = 0, scale = 1, rotation = 0 } = pose ?? {};
  const share = (pixels: number) => `${(100 * pixels) / across}%`;
  return {
    ...{ position: 'absolute', left: share(across / 2 + offsetX), top: share(across / 2 + offsetY) },
    ...{ width: share(width * scale), height: share(height * scale), maxWidth: 'none' },
    transform: `translate(-50%, -50%) rotate(${rotation}deg)`,
  };
}

/** The figure with the piece on it. */
export function Stage({ scene: { piece, figureUrl }, facing, pose, className, children, ...rest }: StageProps) {
  const figure = usePicture(figureUrl(facing));
  const size = figure ? Math.max(figure.width, figure.height) : STAND_IN.figure;
  const across = Math.max(size * MARGIN, 2 * Math.abs(pose?.offsetX ?? 0), 2 * Math.abs(pose?.offsetY ?? 0));
  const box = boxOf(piece ?? STAND_IN.piece, across, pose);
  const image = { alt: '', draggable: false, referrerPolicy: 'no-referrer' } as const;
  return (
    <span className={clsx('relative block aspect-square overflow-clip bg-hover select-none', className)} {...rest}>
      {children && <span className="absolute inset-x-0 top-1/2 border-t border-dashed border-line-strong" />}
      {children && <span className="absolute inset-y-0 left-1/2 border-l border-dashed border-line-strong" />}
      {figure && <img {...image} src={figure.url} style={boxOf(figure, across)} />}
      {piece && (pose ?? children) && (
        <img {...image} src={piece.url} style={box} className={clsx(!pose && 'opacity-40')} />
      )}
      {children?.({ across, box })}
    </span>
  );
}
