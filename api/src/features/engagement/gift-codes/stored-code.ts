import type { Command } from '../../../core/command';
import type { GiftCode } from '../../../core/database';
import type { Reward } from '../../economy/rewards';

export const GiftCodeState = {
  SCHEDULED: 'SCHEDULED',
  LIVE: 'LIVE',
  USED_UP: 'USED_UP',
  ENDED: 'ENDED',
  OFF: 'OFF',
} as const;
export type GiftCodeState = keyof typeof GiftCodeState;

/** A window includes its start and not its end. */
export function stateOf(gift: Omit<GiftCode, 'secret'>, now: Date): GiftCodeState {
  if (!gift.enabled) return 'OFF';
  if (gift.endsAt && gift.endsAt <= now) return 'ENDED';
  if (gift.startsAt && gift.startsAt > now) return 'SCHEDULED';
  return gift.redemptionCount >= gift.maxRedemptions ? 'USED_UP' : 'LIVE';
}

export const rewardOf = ({ reward }: Pick<GiftCode, 'reward'>) => reward as unknown as Reward;

/** Redemptions and edits of one gift take turns, so its limit holds and none is paid after it has been switched off. */
export async function lockGiftCode({ tx }: Command, id: string): Promise<GiftCode | undefined> {
  return (await tx.sql<GiftCode[]>`SELECT * FROM "GiftCode" WHERE id = ${id} FOR NO KEY UPDATE`)[0];
}
