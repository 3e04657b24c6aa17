import { createHash, randomBytes } from 'node:crypto';
import { READABLE } from './crypto';

/** Draws from a source of numbers from 0 up to 1. What cannot be drawn fairly is a `RangeError`. */
export class Dice {
  constructor(readonly next: () => number) {}

  chance(probability: number): boolean {
    if (!Number.isFinite(probability)) throw new RangeError(`A chance cannot be ${probability}.`);
    return this.next() < probability;
  }

  /** A whole number, with both ends. */
  between(min: number, max: number): number {
    if (![min, max, max - min].every(Number.isSafeInteger) || max < min) {
      throw new RangeError(`${min} to ${max} is no range of whole numbers.`);
    }
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    if (!(items.length > 0)) throw new RangeError('There is nothing to pick from.');
    return items[this.between(0, items.length - 1)] as Item;
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map((item) => weightOf(item));
    const wrong = weights.findIndex((weight) => !Number.isFinite(weight) || weight < 0);
    if (wrong >= 0) throw new RangeError(`A weight cannot be ${weights[wrong]}.`);
    const last = weights.findLastIndex((weight) => weight > 0);
    if (last < 0) throw new RangeError('There is nothing with a weight to pick from.');
    let ticket = this.next() * weights.reduce((sum, weight) => sum + weight);
    // Rounding may leave a little of the ticket over.
    return items[weights.findIndex((weight, index) => (ticket -= weight) < 0 || index === last)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.next() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  id(length = 20): string {
    return Array.from({ length }, () => READABLE.charAt(this.between(0, READABLE.length - 1))).join('');
  }
}

/** The number from 0 up to 1 at this place of a seed's endless sequence. */
export function numberAt(seed: Buffer, place: number | string): number {
  const bits = createHash('sha256').update(seed).update(String(place)).digest().readBigUInt64BE();
  return Number(bits >> 11n) / 2 ** 53;
}

/**
 * Gives dice that all draw the same, and that nobody can foresee. The seed owes nothing to the request: a client could
 * otherwise try ids on a command that is refused, and send the lucky ones again.
 */
export function identicalDice(): () => Dice {
  let seed: Buffer | undefined;
  return () => {
    let drawn = 0;
    return new Dice(() => numberAt((seed ??= randomBytes(32)), drawn++));
  };
}
