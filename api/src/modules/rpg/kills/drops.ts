import { totalReward, type Reward } from '../../../features/economy/rewards';
import type { DropEntry, Monster } from '../maps';
import type { ExpectedDrop } from './types';

export type Rolls = Pick<Monster, 'minRolls' | 'maxRolls'>;

const totalWeight = (entries: DropEntry[]) => entries.reduce((sum, { weight }) => sum + weight, 0);

/** One kill's drops. `random` gives a number from 0 up to 1. */
export function rollDrops(entries: DropEntry[], { minRolls, maxRolls }: Rolls, random: () => number): Reward {
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const drops: Reward = { currencies: [], items: [] };
  for (let rolls = between(minRolls, maxRolls); rolls > 0; rolls--) {
    let ticket = between(1, totalWeight(entries));
    const entry = entries.find(({ weight }) => (ticket -= weight) <= 0);
    if (!entry || random() >= entry.chance) continue;
    const quantity = between(entry.minQuantity, entry.maxQuantity);
    if (entry.itemId) drops.items.push({ itemId: entry.itemId, quantity });
    if (entry.currencyId) drops.currencies.push({ currencyId: entry.currencyId, amount: quantity });
  }
  return totalReward(drops);
}

/** What `rollDrops` gives on average, with one line for each item and currency. */
export function expectedDrops(entries: DropEntry[], { minRolls, maxRolls }: Rolls, kills: number): ExpectedDrop[] {
  const rollsPerWeight = (kills * (minRolls + maxRolls)) / 2 / totalWeight(entries);
  const lines = new Map<string, ExpectedDrop>();
  for (const { itemId, currencyId, weight, chance, minQuantity, maxQuantity } of entries) {
    const key = JSON.stringify([itemId, currencyId]);
    const line = lines.get(key) ?? { itemId, currencyId, drops: 0, quantity: 0 };
    const drops = rollsPerWeight * weight * chance;
    line.drops += drops;
    line.quantity += (drops * (minQuantity + maxQuantity)) / 2;
    lines.set(key, line);
  }
  return [...lines.values()];
}
