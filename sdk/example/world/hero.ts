import { isClear, type Point } from '../../../common/terrain';
import { distance, stepTowards, walk } from '../../../common/world/geometry';
import { toast } from '../state/toast';
import { currentMap, currentTarget, field, nearestFirst, position, skillOf, tables } from './field';
import { send } from './room';
import { say } from './text';

const SEND_EVERY_MS = 100;
/** How long the answer to a cast or a pick-up may take before it is asked for again. */
const ASK_EVERY_MS = 400;
const LONGEST_FRAME_MS = 250;
/** A share of a range. Monsters are drawn a little behind where they are. */
const REACH = 0.75;
/** Sliding along a wall would otherwise go on in ever smaller steps. */
const SHORTEST_STEP = 0.001;
const SIGHT = 40;

/** Does a frame's work. Gives where to walk, nothing to stand and wait, or `done`. */
type Errand = (now: number) => Point | undefined | 'done';

let errand: Errand | undefined;
let frame: number | undefined;
let sent = { point: position.get(), at: 0 };
let askedAt = 0;
let castCount = 0;

export function placeAt({ x, y }: Point): void {
  position.set({ x, y });
  sent = { point: position.get(), at: 0 };
}

function report(): void {
  if (sent.point === position.get()) return;
  sent = { point: position.get(), at: performance.now() };
  send('move', sent.point);
}

export function stop(): void {
  errand = undefined;
}

/** Says whether there is more to do. */
function advance(now: number, elapsedMs: number): boolean {
  const [{ me, pause }, map, from] = [field.get(), currentMap(), position.get()];
  if (!errand || !map || !me?.health || pause) return false;
  const goal = errand(now);
  if (goal === 'done') return false;
  if (!goal || elapsedMs <= 0) return true;
  const next = walk(map, from, stepTowards(from, goal, (me.speed * Math.min(elapsedMs, LONGEST_FRAME_MS)) / 1000));
  if (distance(from, next) < SHORTEST_STEP) return false;
  // The server walks straight from one report to the next, so a corner is reported.
  if (!isClear(map, sent.point, next)) report();
  position.set(next);
  if (now - sent.at >= SEND_EVERY_MS) report();
  return true;
}

function begin(next: Errand): void {
  errand = next;
  let last = performance.now();
  function step(): void {
    const now = performance.now();
    frame = advance(now, now - last) ? requestAnimationFrame(step) : undefined;
    last = now;
    if (frame === undefined) report();
  }
  frame ??= requestAnimationFrame(step);
}

/** From where the player stands, and not again before the answer can have come. */
function ask(now: number, request: () => void): void {
  if (now - askedAt < ASK_EVERY_MS) return;
  askedAt = now;
  report();
  request();
}

export const walkTo = (point: Point) => begin(() => point);

/** Keeps walking in a direction, until `stop`. */
export const head = (x: number, y: number) =>
  begin(() => ({ x: position.get().x + x * SIGHT, y: position.get().y + y * SIGHT }));

/** Aims at the nearest monster, or the next one. */
export function aim(): void {
  const { monsters, targetId } = field.get();
  const near = nearestFirst(monsters).filter((it) => it.health > 0 && distance(it, position.get()) < SIGHT);
  field.set({ targetId: near[(near.findIndex(({ id }) => id === targetId) + 1) % near.length]?.id });
  if (near.length === 0) toast(say('NO_TARGET'));
}

/** Walks into range, and keeps casting until the target falls. A skill on oneself is cast once. */
export function castSkill(skillId: string | undefined): void {
  const skill = skillOf(skillId ?? '');
  if (!skill) return;
  const cast = (targetId?: string) =>
    send('cast', { castId: `${Date.now()}-${++castCount}`, skillId: skill.id, targetId });
  if (skill.target === 'SELF') {
    report();
    cast();
    return;
  }
  if (!currentTarget()) aim();
  begin((now) => {
    const target = currentTarget();
    if (!target) return 'done';
    if (distance(position.get(), target) > skill.range * REACH) return target;
    const { readyAt = 0 } = field.get().skills.find((known) => known.skillId === skill.id) ?? {};
    if (now >= readyAt) ask(now, () => cast(target.id));
    return undefined;
  });
}

/** Fetches one drop, or else all of them. */
export function pickUp(dropId?: string): void {
  begin((now) => {
    const [drop] = nearestFirst(field.get().drops.filter(({ id }) => !dropId || id === dropId));
    if (!drop) return 'done';
    if (distance(position.get(), drop) > (tables().worldSettings?.[0]?.pickUpRange ?? 0) * REACH) return drop;
    ask(now, () => send('pickUp', { dropId: drop.id }));
    return undefined;
  });
}
