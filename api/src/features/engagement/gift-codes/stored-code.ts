import type { Actor } from '../../../core/actor';
import type { Command } from '../../../core/command';
import type { GiftCode, Tx } from '../../../core/database';
import { amountsIn, type Reward } from '../../economy/rewards';

export const GiftCodeState = {
  SCHEDULED: 'SCHEDULED',
  LIVE: 'LIVE',
  ON_HOLD: 'ON_HOLD',
  USED_UP: 'USED_UP',
  ENDED: 'ENDED',
  OFF: 'OFF',
} as const;
export type GiftCodeState = keyof typeof GiftCodeState;

/** A window includes its start and not its end. A restore may switch a leaked code on again, so its hold stops all. */
export function stateOf(gift: Omit<GiftCode, 'secret'>, now: Date, isHeld = false): GiftCodeState {
  if (!gift.enabled) return 'OFF';
  if (gift.endsAt && gift.endsAt <= now) return 'ENDED';
  if (gift.startsAt && gift.startsAt > now) return 'SCHEDULED';
  if (gift.redemptionCount >= gift.maxRedemptions) return 'USED_UP';
  return isHeld ? 'ON_HOLD' : 'LIVE';
}

/** Those that are neither used up nor past their end, switched on or not. */
export const unfinishedCodes = (reader: Tx, now: Date) => reader.sql<
  Pick<GiftCode, 'id' | 'name' | 'reward' | 'enabled' | 'segmentId'>[]
>`
  SELECT id, name, reward, enabled, "segmentId" FROM "GiftCode"
  WHERE "redemptionCount" < "maxRedemptions" AND ("endsAt" IS NULL OR "endsAt" > ${now}) ORDER BY sequence`;

export const rewardOf = ({ reward }: Pick<GiftCode, 'reward'>) => reward as unknown as Reward;

/** Knowing a code is as good as granting its reward. */
export const mayKnowCode = ({ grantCeiling }: Actor, gift: Pick<GiftCode, 'reward'>): boolean =>
  amountsIn(rewardOf(gift)).every((amount) => amount <= (grantCeiling ?? Infinity));

/** Redemptions and edits of one gift take turns, so its limit holds and none is paid after it has been switched off. */
export async function lockGiftCode({ tx }: Command, id: string): Promise<GiftCode | undefined> {
  return (await tx.sql<GiftCode[]>`SELECT * FROM "GiftCode" WHERE id = ${id} FOR NO KEY UPDATE`)[0];
}
