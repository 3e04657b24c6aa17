import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { entryPoint, isOpen, isWithin } from '../../../../../common/terrain';
import { newRowId } from '../../../console';
import { asText, FieldGrid, fieldsNamed, initialRow, recordPath, useCollection } from '../../../fields';
import type { FieldGridProps } from '../../../fields';
import { Alert, Button, ButtonLink, FieldError } from '../../../ui';
import { enclosing, frameAround } from './frame';
import { MapCanvas } from './map-canvas';
import { useMapText } from './messages';
import { KINDS, piecesIn, terrainOf, withPiece, type Kind, type Piece } from './pieces';

const LISTED = ['revivePoint', 'blockedAreas', 'spawnAreas'];
const ON_OWN_PAGE = ['id', 'iconUrl'];

export function MapEditor({ fields, ...form }: FieldGridProps) {
  const { values, errors, onChange } = form;
  const t = useMapText();
  const npcs = useCollection('npcs');
  const root = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string>();
  const [showsLists, setShowsLists] = useState(false);
  const pieces = piecesIn(values);
  const terrain = terrainOf(values, pieces);
  const selected = pieces.find(({ path }) => path === chosen);

  const hasError = ({ path }: Piece) => Object.keys(errors).some((key) => `${key}.`.startsWith(`${path}.`));
  const isStray = ({ kind, at }: Piece) => kind !== 'blockedAreas' && !isOpen(terrain, at);
  // When saving fails, the piece at fault comes up with its fields.
  const invalid = pieces.find(hasError)?.path;
  const [shownInvalid, setShownInvalid] = useState(invalid);
  if (invalid !== shownInvalid) {
    setShownInvalid(invalid);
    if (invalid && !shownInvalid) choose(invalid);
  }

  const fieldOf = (kind: Kind) => fields.find(({ name }) => name === kind);
  const partsOf = (kind: Kind) => (fieldOf(kind)?.item ?? fieldOf(kind))?.fields ?? [];
  const countOf = (kind: Kind) => pieces.filter((piece) => piece.kind === kind).length;
  const nameOf = ({ kind, index, row }: Piece) =>
    kind === 'revivePoint' ? t(kind) : asText(row.name) || `${t(kind)} ${index + 1}`;
  const focus = (selector: string) => root.current?.querySelector<HTMLElement>(selector)?.focus();

  function add(kind: Kind) {
    const index = countOf(kind);
    const middle = entryPoint({ ...terrain, revivePoint: null });
    const { x, y, width, height } = frameAround(terrain, []);
    const place = terrain.width === null ? { x: Math.round(x + width / 2), y: Math.round(y + height / 2) } : middle;
    // So that it hides no piece that was added before.
    while (pieces.some(({ at }) => at.x === place.x && at.y === place.y)) place.x += Math.ceil(width / 40);
    const own = kind === 'npcs' && { id: newRowId(), name: t('newNpc') };
    flushSync(() => onChange(withPiece(values, { kind, index }, { ...initialRow(partsOf(kind)), ...place, ...own })));
    focus(`[data-piece="${kind === 'revivePoint' ? kind : `${kind}.${index}`}"]`);
  }

  function remove(piece: Piece) {
    onChange(withPiece(values, piece, null));
    choose(undefined);
    focus('[role=application]');
  }

  function giveSize() {
    const all = enclosing([frameAround(terrain, []), ...pieces.map(({ at, box }) => box ?? at)]);
    onChange({ width: 10 * Math.ceil((all.x + all.width) / 10), height: 10 * Math.ceil((all.y + all.height) / 10) });
  }

  return (
    <div ref={root} className="space-y-4">
      <FieldGrid fields={fieldsNamed(fields, ['imageUrl', 'width', 'height'])} {...form} />
      <div className="overflow-clip rounded-lg border">
        <div className="flex flex-wrap items-center gap-2 border-b px-3 py-2">
          <h2 className="mr-auto font-medium">{t('layout')}</h2>
          {terrain.width === null && (
            <Button size="sm" icon="map" onClick={giveSize}>
              {t('giveSize')}
            </Button>
          )}
          {KINDS.filter((kind) => fieldOf(kind) && !(kind === 'revivePoint' && terrain.revivePoint)).map((kind) => (
            <Button
              key={kind}
              size="sm"
              icon="plus"
              aria-label={t('add', { name: t(kind) })}
              disabled={countOf(kind) >= (fieldOf(kind)?.constraint?.maxItems ?? 1)}
              onClick={() => add(kind)}
            >
              {t(kind)}
            </Button>
          ))}
        </div>
        <MapCanvas
          {...{ values, terrain, pieces, selected, nameOf, onChange }}
          isFaulty={(piece) => hasError(piece) || isStray(piece)}
          onSelect={({ path }) => choose(path)}
          onOpen={() => focus('[data-inspector] .control')}
          onRemove={remove}
        />
        {selected && (
          <div data-inspector role="group" aria-label={t('selected')} className="space-y-3 border-t p-3">
            <div className="flex flex-wrap items-center gap-2">
              <h3 className="mr-auto font-semibold wrap-anywhere">{nameOf(selected)}</h3>
              {npcs && selected.row.revision !== undefined && (
                <ButtonLink size="sm" variant="ghost" icon="pencil" to={recordPath(npcs, asText(selected.row.id))}>
                  {t('openNpc')}
                </ButtonLink>
              )}
              <Button size="sm" variant="ghost" icon="trash-2" onClick={() => remove(selected)}>
                {t('remove')}
              </Button>
            </div>
            <FieldGrid
              key={selected.path}
              fields={partsOf(selected.kind).filter(({ name }) => !ON_OWN_PAGE.includes(name))}
              values={selected.row}
              path={selected.path}
              errors={errors}
              onChange={(patch) => onChange(withPiece(values, selected, { ...selected.row, ...patch }))}
            />
            {isStray(selected) && (
              <Alert tone="warning">{t(isWithin(terrain, selected.at) ? 'inWall' : 'offMap')}</Alert>
            )}
          </div>
        )}
      </div>
      {!showsLists && KINDS.map((kind) => <FieldError key={kind} message={errors[kind]} />)}
      <details onToggle={({ currentTarget }) => setShowsLists(currentTarget.open)}>
        <summary className="font-medium text-muted hover:text-ink">{t('lists')}</summary>
        <div className="pt-3">{showsLists && <FieldGrid fields={fieldsNamed(fields, LISTED)} {...form} />}</div>
      </details>
    </div>
  );
}
