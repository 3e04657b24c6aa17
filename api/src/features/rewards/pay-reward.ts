import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { changeBag } from '../bag';
import type { Holder } from '../characters';
import { changeBalance, type Cause } from '../wallet';
import type { Reward } from './reward';

export interface Payout extends Partial<Reward> {
  /** For the character. Adventure experience comes from chapters alone. */
  experience?: number | null;
}

async function addExperience({ tx }: Command, holder: Holder, experience: number): Promise<void> {
  const { id } = await holder.character(tx);
  const { count } = await tx.character.updateMany({
    where: { id, experience: { lte: Number.MAX_SAFE_INTEGER - experience } },
    data: { experience: { increment: experience } },
  });
  if (count === 0) throw new Refusal('NOT_ALLOWED', `Experience cannot exceed ${Number.MAX_SAFE_INTEGER}.`);
}

/**
 * Every reward is paid here. Items come first, so `BAG_FULL` is thrown before anything has been written.
 * A character's revision stays as it is, so a reward never costs a player their save.
 */
export async function payReward(command: Command, holder: Holder, payout: Payout, why: Cause): Promise<void> {
  const { currencies = [], items = [], experience } = payout;
  if (items.length > 0) {
    await changeBag(command, (await holder.character(command.tx)).id, (bag) => {
      for (const { itemId, quantity } of items) bag.add(itemId, quantity);
    });
  }
  for (const { currencyId, amount } of currencies) {
    if (amount > 0) await changeBalance(command, holder, currencyId, amount, why);
  }
  if (experience) await addExperience(command, holder, experience);
  command.describe({ movedValue: true });
}
