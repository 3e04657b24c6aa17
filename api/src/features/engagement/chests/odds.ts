import type { Dice } from '../../../core/dice';
import { totalReward, type Reward } from '../../economy/rewards';
import type { Chest, ChestPrize } from './chest';
import type { DrawnPrize, PrizeOdds } from './types';

type Table = Pick<Chest, 'prizes' | 'guaranteeAfter'>;

const weightOf = (prizes: ChestPrize[]) => prizes.reduce((sum, { weight }) => sum + weight, 0);

const described = ({ tag, rare, reward }: ChestPrize, index: number): Readonly<DrawnPrize> => ({
  ...{ index, tag, rare },
  reward: totalReward(reward ?? {}),
});

/** In how many openings at most a rare prize comes, after so many without one. */
export const guaranteedWithin = ({ guaranteeAfter }: Table, misses: number): number | null =>
  guaranteeAfter === null ? null : Math.max(1, guaranteeAfter + 1 - misses);

/** Uses one number of the dice, and moves `luck` on. */
export function draw(chest: Table, luck: { misses: number }, dice: Dice): DrawnPrize {
  const isOwed = guaranteedWithin(chest, luck.misses) === 1;
  const prize = dice.weighted(chest.prizes, ({ weight, rare }) => (isOwed && !rare ? 0 : weight));
  luck.misses = prize.rare ? 0 : luck.misses + 1;
  return described(prize, chest.prizes.indexOf(prize));
}

/**
 * A rare prize ends a run of openings. With the chance p and a guarantee after n misses, a run lasts
 * (1 - (1 - p)^(n + 1)) / p openings on average, and one opening of each run is rare.
 */
export function oddsOf({ prizes, guaranteeAfter }: Table): PrizeOdds[] {
  const total = weightOf(prizes);
  const p = weightOf(prizes.filter(({ rare }) => rare)) / total;
  const isGuaranteed = guaranteeAfter !== null && p > 0 && p < 1;
  const rareShare = isGuaranteed ? p / -Math.expm1((guaranteeAfter + 1) * Math.log1p(-p)) : p;
  return prizes.map((prize, index) => {
    const chance = prize.weight / total;
    const factor = prize.rare ? rareShare / p : (1 - rareShare) / (1 - p);
    return { ...described(prize, index), chance, overallChance: chance * factor };
  });
}

export interface Line {
  kind: 'Currency' | 'Item';
  id: string;
  amount: number;
}

export const linesOf = ({ currencies, items }: Reward): Line[] => [
  ...currencies.map(({ currencyId, amount }): Line => ({ kind: 'Currency', id: currencyId, amount })),
  ...items.map(({ itemId, quantity }): Line => ({ kind: 'Item', id: itemId, amount: quantity })),
];

export const keyOf = ({ kind, id }: Omit<Line, 'amount'>): string => `${kind}/${id}`;

/** What one opening gives on average, guarantee included. */
export function expectedYield(chest: Table): Line[] {
  const sums = new Map<string, Line>();
  for (const { reward, overallChance } of oddsOf(chest)) {
    for (const line of linesOf(reward)) {
      sums.set(keyOf(line), { ...line, amount: line.amount * overallChance + (sums.get(keyOf(line))?.amount ?? 0) });
    }
  }
  return [...sums.values()];
}
