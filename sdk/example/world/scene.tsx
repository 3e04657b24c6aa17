import { useLayoutEffect, useRef, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import type { Point, Rectangle } from '../../../common/terrain';
import { Icon } from '../parts/goods';
import { game } from '../state/game';
import { toast } from '../state/toast';
import { currentMap, field, kindOf, position, tables, type Monster, type Player } from './field';
import { Figure } from './figure';
import { castSkill, pickUp, walkTo } from './hero';
import { goodOf } from './news';
import { talk } from './talk';
import { say } from './text';

const placed = ({ x, y, width, height }: Point & Partial<Rectangle>) =>
  ({ '--x': x, '--y': y, '--w': width, '--h': height, zIndex: width ? undefined : Math.round(y) }) as CSSProperties;

const classesOf = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

function Body({ url }: { url?: string | null }) {
  return url ? (
    <img className="body" src={game.assetUrl(url)} alt="" draggable={false} />
  ) : (
    <span className="body blank" />
  );
}

/** Its health once it is hurt, and the blows that it takes. */
function Wounds({ of: { id, health, maxHealth } }: { of: Player | Monster }) {
  const hits = field.get().hits.filter(({ targetId }) => targetId === id);
  return (
    <span aria-hidden className="health">
      {health > 0 && health < maxHealth && <progress value={health} max={maxHealth} />}
      {hits.map(({ key, outcome, damage }) => (
        <b key={key} className={`blow ${outcome}`}>
          {outcome === 'MISS' ? say('miss') : `−${damage}`}
        </b>
      ))}
    </span>
  );
}

function PlayerFace({ player }: { player: Player }) {
  const line = talk.useValue().lines.findLast(({ senderId, isNew }) => senderId === player.id && isNew);
  return (
    <>
      <Figure classId={player.classId} seed={player.id} />
      <Wounds of={player} />
      <span className="name">{player.name}</span>
      {line && (
        <span key={line.id} aria-hidden className="bubble">
          {line.text}
        </span>
      )}
    </>
  );
}

function MonsterToken({ monster }: { monster: Monster }) {
  const { targetId, skills } = field.get();
  const { id, health, moving } = monster;
  const { name = monster.monsterId, iconUrl, boss } = kindOf(monster) ?? {};
  return (
    <button
      tabIndex={-1}
      aria-label={name}
      aria-pressed={id === targetId}
      disabled={health === 0}
      className={classesOf({ token: true, monster: true, boss, moving, fallen: health === 0 })}
      style={placed(monster)}
      onClick={() => (id === targetId ? castSkill(skills[0]?.skillId) : field.set({ targetId: id }))}
    >
      <Body url={iconUrl} />
      <Wounds of={monster} />
    </button>
  );
}

/** Keeps the player in the middle. It moves with every frame, so React is not asked to draw it. */
function Camera({ children }: { children: ReactNode }) {
  const origin = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function follow(): void {
      origin.current?.style.setProperty('--my-x', String(position.get().x));
      origin.current?.style.setProperty('--my-y', String(position.get().y));
    }
    follow();
    return position.subscribe(follow);
  }, []);

  function steer({ clientX, clientY }: PointerEvent): void {
    // The origin is one unit wide.
    const { left = 0, top = 0, width = 1 } = origin.current?.getBoundingClientRect() ?? {};
    walkTo({ x: (clientX - left) / width, y: (clientY - top) / width });
  }

  return (
    <div
      className="camera"
      onPointerDown={(event) => {
        if (event.button !== 0 || (event.target as Element).closest('button')) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        steer(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && steer(event)}
      // What was clicked takes no focus, so that the keys stay with the map.
      onMouseDown={(event) => {
        event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
      }}
    >
      <div ref={origin} className="origin">
        {children}
      </div>
    </div>
  );
}

export function Scene({ onGreet }: { onGreet: () => void }) {
  const { me, others, monsters, drops } = field.useValue();
  const map = currentMap();
  if (!me || !map) return null;
  const { width, height, imageUrl } = map;
  const size = width !== null && height !== null ? { x: 0, y: 0, width, height } : undefined;
  const lookOf = ({ moving, health, partyId }: Player) =>
    classesOf({ token: true, player: true, moving, fallen: health === 0, mate: partyId && partyId === me.partyId });

  return (
    <Camera>
      <div className={size ? 'area ground' : 'area ground endless'} style={size && placed(size)}>
        {size && imageUrl && <img src={game.assetUrl(imageUrl)} alt="" draggable={false} />}
      </div>
      {!(size && imageUrl) &&
        map.blockedAreas.map((area, at) => <div key={at} className="area wall" style={placed(area)} />)}
      <div className="cast">
        {tables()
          .npcs?.filter(({ mapId }) => mapId === map.id)
          .map(({ id, name, iconUrl, lines, x, y }) => (
            <button key={id} className="token" style={placed({ x, y })} onClick={() => toast(lines[0] ?? name)}>
              <Body url={iconUrl} />
              <span className="name">{name}</span>
            </button>
          ))}
        {drops.map((drop) => (
          <button
            key={drop.id}
            tabIndex={-1}
            className="token drop"
            style={placed(drop)}
            onClick={() => pickUp(drop.id)}
          >
            <Icon {...goodOf(drop)} />
          </button>
        ))}
        {monsters.map((monster) => (
          <MonsterToken key={monster.id} monster={monster} />
        ))}
        {others.map((player) => (
          <button key={player.id} tabIndex={-1} className={lookOf(player)} style={placed(player)} onClick={onGreet}>
            <PlayerFace player={player} />
          </button>
        ))}
        <div className={`${lookOf(me)} me`} style={{ zIndex: Math.round(me.y) + 1 }}>
          <PlayerFace player={me} />
        </div>
      </div>
    </Camera>
  );
}
