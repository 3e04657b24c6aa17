import type { Content } from '../../../content';
import { goodsOf, lowestPriceFrom, MallPrice } from '../../economy/mall';
import { UsableItem } from '../../economy/rewards';
import { Chest } from './chest';
import { expectedYield, keyOf, linesOf, type Line } from './odds';

/** How far chests within chests are followed. A cycle that gains only grows from there, and one that loses has faded. */
const MOST_DEPTH = 50;

/** The ways to pay for one opening. */
export function costsOf({ currencyId, price, itemId }: Chest): Line[] {
  const ofPrice: Line[] = currencyId && price ? [{ kind: 'Currency', id: currencyId, amount: price }] : [];
  return itemId ? [...ofPrice, { kind: 'Item', id: itemId, amount: 1 }] : ofPrice;
}

/** One way to turn something into other things. */
interface Exchange {
  cost: Line;
  gain: Line[];
}

/**
 * What things are worth, measured in one currency or item: the most that they turn into by being used or by opening
 * chests, or what the mall asks for them, whichever is more.
 */
export class Appraisal {
  private readonly yields = new Map<string, Line[]>();
  private readonly exchanges: Exchange[] = [];
  private readonly values = new Map<string, Map<string, number>>();
  /** Those that will still be sold, at their lowest price. */
  readonly offers: (Exchange & { offer: MallPrice })[];

  constructor(content: Content, now: Date) {
    for (const chest of content.all(Chest)) {
      const gain = expectedYield(chest);
      this.yields.set(chest.id, gain);
      this.exchanges.push(...costsOf(chest).map((cost) => ({ cost, gain })));
    }
    // The list grows as it is walked, so it takes in all the items that a chest leads to.
    const seen = new Set<string>();
    for (const { gain } of this.exchanges) {
      for (const { kind, id } of gain) {
        const useReward = kind === 'Item' && !seen.has(id) && content.find(UsableItem, id)?.useReward;
        if (!useReward) continue;
        seen.add(id);
        this.exchanges.push({ cost: { kind, id, amount: 1 }, gain: linesOf(useReward) });
      }
    }
    this.offers = content.all(MallPrice).flatMap((offer) => {
      const amount = lowestPriceFrom(offer, now);
      if (!amount) return [];
      return { offer, cost: { kind: 'Currency', id: offer.currencyId, amount }, gain: linesOf(goodsOf(offer, 1)) };
    });
  }

  /** What one opening gives on average, in the unit. */
  worthOf(chestId: string, unit: Line): number {
    return this.sum(this.yields.get(chestId) ?? [], this.valuesIn(unit));
  }

  private sum(lines: Line[], values: Map<string, number>): number {
    return lines.reduce((sum, line) => sum + line.amount * (values.get(keyOf(line)) ?? 0), 0);
  }

  /** Only an offer of one thing says what that thing is worth. */
  private mallPricesIn(currencyId: string): Map<string, number> {
    const prices = new Map<string, number>();
    for (const { cost, gain } of this.offers) {
      const [line, other] = gain;
      if (!line || other || cost.id !== currencyId) continue;
      prices.set(keyOf(line), Math.min(cost.amount / line.amount, prices.get(keyOf(line)) ?? Infinity));
    }
    return prices;
  }

  private valuesIn({ kind, id }: Line): Map<string, number> {
    const unit = keyOf({ kind, id });
    const known = this.values.get(unit);
    if (known) return known;
    const values = (kind === 'Currency' ? this.mallPricesIn(id) : new Map<string, number>()).set(unit, 1);
    for (let depth = 0, hasRisen = true; hasRisen && depth < MOST_DEPTH; depth++) {
      hasRisen = false;
      for (const { cost, gain } of this.exchanges) {
        const value = Math.min(this.sum(gain, values) / cost.amount, Number.MAX_SAFE_INTEGER);
        if (keyOf(cost) === unit || value <= (values.get(keyOf(cost)) ?? 0) * (1 + 1e-9)) continue;
        values.set(keyOf(cost), value);
        hasRisen = true;
      }
    }
    this.values.set(unit, values);
    return values;
  }
}
