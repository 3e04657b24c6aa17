import { trigger, type Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Holder } from '../../players/characters';
import { changeBag } from '../bag';
import { changeBalance, type Cause } from '../wallet';
import type { Reward } from './reward';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** A character's progress, about to be stored. A reaction may turn experience into levels. */
    experienceGained: { level: number; experience: number };
  }
}

export interface Payout extends Partial<Reward> {
  /** For the character. */
  experience?: number | null;
}

/** The holder's copy of the character may be from before an earlier reward in this command. */
async function addExperience(command: Command, holder: Holder, gained: number): Promise<void> {
  const { tx } = command;
  const where = { id: (await holder.character(tx)).id };
  const { level, experience } = await tx.character.findUniqueOrThrow({ where });
  const total = Number(experience) + gained;
  if (!Number.isSafeInteger(total))
    throw new Refusal('NOT_ALLOWED', say('experienceTooLarge', { limit: Number.MAX_SAFE_INTEGER }));
  const progress = { level, experience: total };
  await trigger(command, 'experienceGained', progress);
  await tx.character.update({ where, data: progress });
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

/** Pays all of it, or with a full bag nothing. Says which. */
export async function payIfItFits(command: Command, holder: Holder, payout: Payout, why: Cause): Promise<boolean> {
  try {
    await payReward(command, holder, payout, why);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'BAG_FULL') return false;
    throw error;
  }
}
