import type { Actor } from '../../../core/actor';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';

/** The ceiling applies to each currency, item and amount of experience in a grant, given or taken. */
export function requireWithinCeiling({ grantCeiling: ceiling }: Actor, amounts: number[]): void {
  const over = amounts.find((amount) => Math.abs(amount) > (ceiling ?? Infinity));
  if (over !== undefined) {
    throw new Refusal('FORBIDDEN', say('overCeiling', { ceiling, amount: Math.abs(over) }), {
      ceiling,
    });
  }
}
