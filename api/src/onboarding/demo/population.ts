import { addTime, DAY, HOUR, MINUTE } from '../../core/clock';
import type { DemoPlayer } from '../../modules/demo-part';
import type { Dice } from '../../core/dice';

export const DEMO_DAYS = 34;
const ONLINE_AT_THE_END = 9;

const ANIMALS = 'badger crane finch gecko heron koala lemur lynx newt otter panda quail raven stoat tapir wren'.split(
  ' ',
);
/** UTC hours at which players join, and then keep coming back. */
const HOURS = [1, 4, 7, 9, 11, 12, 12, 13, 13, 14, 15, 17, 19, 20];

export interface Sitting {
  player: DemoPlayer;
  at: Date;
}

/** Slow growth, busier weekends, and a wave that follows each release. */
function signUpsOn(daysAgo: number, day: Date, releasesAgo: number[], dice: Dice): number {
  const wave = releasesAgo.reduce((sum, ago) => sum + (ago >= daysAgo ? 6 * 0.6 ** (ago - daysAgo) : 0), 0);
  const weekend = day.getUTCDay() % 6 === 0 ? 1.25 : 1;
  return Math.round((8 + (DEMO_DAYS - daysAgo) * 0.14 + wave) * weekend) + dice.between(-1, 1);
}

/** `rank` spreads each day's newcomers evenly from the fickle to the loyal, which keeps small cohorts believable. */
function sittingsOf(player: DemoPlayer, rank: number, dice: Dice): Sitting[] {
  const staysFor = rank < 0.4 ? 0 : rank < 0.72 ? dice.between(1, 6) : dice.between(7, 60);
  const later = Array.from({ length: staysFor }, (_, index) => index + 1).filter((day) =>
    dice.chance(day === 1 ? 0.8 : day <= 7 ? 0.72 : 0.55),
  );
  const times = later.map((day) => addTime(player.joinedAt, day * DAY + dice.between(-50, 120) * MINUTE));
  return [player.joinedAt, ...times].map((at) => ({ player, at }));
}

/** Who joins when, and when each of them comes back, in the order of time. */
export function populate(dice: Dice, now: Date, releasesAgo: number[]): { players: DemoPlayer[]; sittings: Sitting[] } {
  const today = Math.floor(now.getTime() / DAY) * DAY;
  const planned: Sitting[] = [];
  let number = 0;
  for (let daysAgo = DEMO_DAYS - 1; daysAgo >= 0; daysAgo--) {
    const day = new Date(today - daysAgo * DAY);
    const count = signUpsOn(daysAgo, day, releasesAgo, dice);
    for (let index = 0; index < count; index++) {
      const player = {
        id: dice.id(),
        username: `demo-${dice.pick(ANIMALS)}-${String(++number).padStart(3, '0')}`,
        joinedAt: addTime(day, dice.pick(HOURS) * HOUR + dice.between(0, HOUR)),
        skill: 0.6 + dice.next() * 0.38,
      };
      planned.push(...sittingsOf(player, (index + dice.next()) / count, dice));
    }
  }

  const past = planned.filter(({ at }) => at < addTime(now, -HOUR));
  const players = [...new Set(past.map(({ player }) => player))];
  const loyal = new Set(planned.filter(({ at }) => at > now).map(({ player }) => player));
  const current = players
    .filter((player) => loyal.has(player))
    .slice(0, ONLINE_AT_THE_END)
    .map((player) => ({ player, at: addTime(now, -dice.between(MINUTE, 2 * MINUTE)) }));
  return { players, sittings: [...past, ...current].sort((a, b) => a.at.getTime() - b.at.getTime()) };
}
