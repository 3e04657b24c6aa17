import { READABLE } from '../core/crypto';

/** Seeded, so that every demo has the same players. Never for anything secret. */
export class Dice {
  constructor(private state: number) {}

  /** From 0 up to 1, by a linear congruential generator. */
  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number, with both ends. */
  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  id(length = 20): string {
    return Array.from({ length }, () => READABLE.charAt(this.between(0, READABLE.length - 1))).join('');
  }
}
