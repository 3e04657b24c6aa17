import clsx from 'clsx';
import { Icon } from '../../../ui';
import { cellOf, frameAround, MapStage, placeOf } from '../../rpg/maps';
import type { LiveMap } from './documents';
import { useLiveText } from './messages';
import { HealthBar } from './parts';

/** With more players, names would cover the map, so only that of the one who is pointed at is shown. */
const MOST_NAMES = 30;
const GLIDING = '-translate-1/2 duration-1000 ease-linear motion-safe:transition-[left,top]';
const BAR = 'absolute -top-1.5 left-1/2 w-6 -translate-x-1/2 bg-black/60';

interface MapViewProps {
  map: LiveMap;
  pointedAt?: string;
  onPoint: (characterId?: string) => void;
}

/** A picture of what the tables beside it say. */
export function MapView({ map, pointedAt, onPoint }: MapViewProps) {
  const t = useLiveText();
  const { players, monsters, drops, blockedAreas, width, imageUrl } = map;
  const frame = frameAround(map, width === null ? [...[...players, ...monsters].map(cellOf), ...blockedAreas] : []);
  const hasPicture = width !== null && imageUrl;
  return (
    <MapStage role="img" aria-label={t('view', { name: map.name })} frame={frame} map={map}>
      {blockedAreas.map((area, at) => (
        <span key={at} style={placeOf(frame, area)} className={hasPicture ? 'bg-slate-700/10' : 'bg-slate-500/50'} />
      ))}
      {drops.map((drop) => (
        <span
          key={drop.id}
          title={`${drop.name} × ${drop.quantity}`}
          style={placeOf(frame, drop)}
          className="size-2.5 -translate-1/2 rotate-45 border border-amber-900 bg-amber-300"
        />
      ))}
      {monsters.map((monster) => (
        <span
          key={monster.id}
          title={`${monster.name} ${monster.health}/${monster.maxHealth}`}
          style={placeOf(frame, monster)}
          className={clsx(GLIDING, 'grid size-6 place-items-center text-danger')}
        >
          {monster.iconUrl ? <img src={monster.iconUrl} alt="" referrerPolicy="no-referrer" /> : <Icon name="skull" />}
          {monster.health < monster.maxHealth && <HealthBar of={monster} className={BAR} />}
        </span>
      ))}
      {players.map((player) => {
        const isPointedAt = player.characterId === pointedAt;
        return (
          <span
            key={player.characterId}
            style={placeOf(frame, player)}
            className={clsx(
              GLIDING,
              'size-3.5 rounded-full border-2 border-white shadow',
              player.health > 0 ? 'bg-primary' : 'bg-slate-500',
              isPointedAt && 'z-10 ring-4 ring-primary/50',
            )}
            onPointerEnter={() => onPoint(player.characterId)}
            onPointerLeave={() => onPoint(undefined)}
          >
            {(isPointedAt || players.length <= MOST_NAMES) && (
              <span className="absolute top-full left-1/2 mt-1 -translate-x-1/2 rounded bg-black/75 px-1 text-[11px] leading-4 font-medium whitespace-nowrap text-white">
                {player.name}
              </span>
            )}
          </span>
        );
      })}
    </MapStage>
  );
}
