import clsx from 'clsx';
import { asText, useRecordName, useSourceOfType } from '../../../fields';
import { Icon } from '../../../ui';
import type { Piece } from './pieces';

const TAG = 'rounded bg-black/70 px-1 text-[11px] leading-4 font-medium whitespace-nowrap text-white';
const CENTRED = 'absolute top-1/2 left-1/2 flex -translate-1/2 flex-col items-center';

function Portrait({ url, icon }: { url: unknown; icon: string }) {
  if (!url) return <Icon name={icon} />;
  return <img src={asText(url)} alt="" draggable={false} referrerPolicy="no-referrer" className="size-6 max-w-none" />;
}

function Monsters({ row }: Piece) {
  const monster = useRecordName(useSourceOfType(row.monsterId ? 'Monster' : undefined), asText(row.monsterId));
  return (
    <span className={CENTRED}>
      <Portrait url={monster?.iconUrl} icon="skull" />
      <span className={clsx(TAG, '@max-lg:hidden')}>
        {asText(monster?.name) || '?'} × {typeof row.count === 'number' ? row.count : '?'}
      </span>
    </span>
  );
}

/** How each kind looks. The colours lie on a picture, so they do not follow the theme. */
export const LOOKS = {
  spawnAreas: 'rounded-full border-2 border-dashed border-amber-700 bg-amber-400/25',
  blockedAreas:
    'border-2 border-slate-700 bg-[repeating-linear-gradient(45deg,#33415566_0_2px,#94a3b833_2px_8px)] after:absolute after:-inset-1.5',
  npcs: 'grid size-7 -translate-1/2 place-items-center rounded-full border-2 border-sky-700 bg-white text-sky-700',
  revivePoint:
    'grid size-7 -translate-1/2 place-items-center rounded-full border-2 border-white bg-emerald-700 text-white',
};

export function PieceFace({ piece }: { piece: Piece }) {
  const { kind, row, index } = piece;
  if (kind === 'spawnAreas') return <Monsters {...piece} />;
  if (kind === 'revivePoint') return <Icon name="heart" />;
  if (kind === 'blockedAreas')
    return <span className={clsx(TAG, 'absolute top-0 left-0 rounded-none')}>{index + 1}</span>;
  return (
    <>
      <Portrait url={row.iconUrl} icon="user" />
      <span className={clsx(TAG, 'absolute top-full mt-1 @max-lg:hidden')}>{asText(row.name)}</span>
    </>
  );
}
