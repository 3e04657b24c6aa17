import type { Actor } from '../../../core/actor';
import { Refusal } from '../../../core/errors';

/** The ceiling applies to each currency, item and amount of experience in a grant, given or taken. */
export function requireWithinCeiling({ grantCeiling: ceiling }: Actor, amounts: number[]): void {
  const over = amounts.find((amount) => Math.abs(amount) > (ceiling ?? Infinity));
  if (over !== undefined) {
    throw new Refusal('FORBIDDEN', `You may give or take at most ${ceiling} at a time, not ${Math.abs(over)}.`, {
      ceiling,
    });
  }
}
