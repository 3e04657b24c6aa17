import { Dice } from '../core/dice';

/** By a linear congruential generator, so that every demo has the same players. Never for anything secret. */
export function seededDice(seed: number): Dice {
  let state = seed;
  return new Dice(() => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32);
}
