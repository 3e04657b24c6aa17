import clsx from 'clsx';
import { Fragment, useId, type KeyboardEvent } from 'react';
import type { Point, Terrain } from '../../../../../common/terrain';
import { asText, type Row } from '../../../fields';
import { frameAround } from './frame';
import { useMapText } from './messages';
import { LOOKS, PieceFace } from './piece-face';
import { pulled, shift, withPiece, type Grip, type Piece } from './pieces';
import { MapStage, placeOf } from './stage';
import { useGrips } from './use-grips';

interface CanvasProps {
  values: Row;
  terrain: Terrain;
  pieces: Piece[];
  selected?: Piece;
  nameOf: (piece: Piece) => string;
  isFaulty: (piece: Piece) => boolean;
  onSelect: (piece: Piece) => void;
  onOpen: () => void;
  onRemove: (piece: Piece) => void;
  onChange: (patch: Row) => void;
}

// The part that a finger can hit is larger than the part that shows.
const HANDLE =
  'z-10 size-3 -translate-1/2 touch-none rounded-xs border-2 border-primary bg-white after:absolute after:-inset-2.5';

export function MapCanvas(props: CanvasProps) {
  const { values, terrain, pieces, selected, nameOf, isFaulty, onSelect, onOpen, onRemove, onChange } = props;
  const t = useMapText();
  const hintId = useId();
  const { width, height } = terrain;
  // A circle may hang over a map's edge, and should not shrink the whole picture.
  const things = pieces.map(({ kind, at, box }) => (box && (kind === 'blockedAreas' || width === null) ? box : at));
  const { frame, gripFor } = useGrips(frameAround(terrain, things));
  const pull = (piece: Piece, grip: Grip) => (by: Point) =>
    onChange(withPiece(values, piece, pulled(piece, grip, by, terrain)));

  function press(event: KeyboardEvent<HTMLElement>) {
    if (!selected || !(event.target as HTMLElement).dataset.piece) return;
    if (event.key === 'Enter') onOpen();
    else if (event.key === 'Delete' || event.key === 'Backspace') onRemove(selected);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div className="@container bg-subtle">
        <MapStage
          role="application"
          aria-label={t('stage')}
          aria-describedby={hintId}
          tabIndex={-1}
          frame={frame}
          map={{ width, height, imageUrl: asText(values.imageUrl) }}
          onKeyDown={press}
        >
          {pieces.map((piece) => {
            const { kind, path, at, box } = piece;
            const isRound = kind === 'spawnAreas';
            return (
              <Fragment key={path}>
                <button
                  type="button"
                  data-piece={path}
                  aria-label={t('pieceAt', { name: nameOf(piece), ...at })}
                  aria-pressed={piece === selected}
                  style={placeOf(frame, box ?? at)}
                  className={clsx(
                    'cursor-move! touch-none outline-offset-2! outline-primary aria-pressed:outline-2',
                    LOOKS[kind],
                    isFaulty(piece) && 'ring-3 ring-danger-solid',
                  )}
                  onFocus={() => onSelect(piece)}
                  {...gripFor(pull(piece, 'move'))}
                >
                  <PieceFace piece={piece} />
                </button>
                {piece === selected && box && (
                  <button
                    type="button"
                    aria-label={t('resize', { name: nameOf(piece) })}
                    style={placeOf(frame, { x: box.x + box.width, y: isRound ? at.y : box.y + box.height })}
                    className={clsx(HANDLE, isRound ? 'cursor-ew-resize!' : 'cursor-nwse-resize!')}
                    {...gripFor(pull(piece, 'resize'))}
                  />
                )}
              </Fragment>
            );
          })}
          {width !== null && height !== null && (
            <button
              type="button"
              aria-label={t('resizeMap')}
              title={t('resizeMap')}
              style={placeOf(frame, { x: width, y: height })}
              className={clsx(HANDLE, 'z-0! cursor-nwse-resize!')}
              {...gripFor((by) => onChange({ width: shift(width, by.x, 1), height: shift(height, by.y, 1) }))}
            />
          )}
        </MapStage>
      </div>
      <p id={hintId} className="border-t px-3 py-2 text-xs text-muted">
        {t('hint')}
      </p>
    </>
  );
}
