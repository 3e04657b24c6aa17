import { Refusal } from '../../../core/errors';
import { Holder } from '../../players/characters';
import { playerStateOf, type PlayerState } from '../../players/state';
import { changeBag, type Bag, type Cell } from '../bag';
import { balanceOf, changeBalance, nextRefillOf, type Cause } from '../wallet';
import { addExperience } from './experience';

export interface Payout {
  currencies?: { currencyId: string; amount: number }[];
  items?: { itemId: string; quantity: number }[];
  /** For the character. */
  experience?: number | null;
}

/**
 * A player within a command, from `own` or `target`. Each method reads what it needs once, and changes it in memory.
 * All of it is stored with the command's commit, and none of it if the command throws.
 */
export class LockedPlayer extends Holder {
  private knownState?: PlayerState;

  /** The account's rows of each `@playerState` type, by its plural. */
  get state(): PlayerState {
    return (this.knownState ??= playerStateOf(this.command, this.accountId));
  }

  balance(currencyId: string): Promise<number> {
    return balanceOf(this, currencyId);
  }

  /** Null unless the currency refills and is below its cap. */
  nextRefillAt(currencyId: string): Promise<Date | null> {
    return nextRefillOf(this, currencyId);
  }

  /** Returns the balance afterwards, or throws `INSUFFICIENT_FUNDS`. A price of zero leaves no ledger row. */
  async spend(currencyId: string, price: number, why: Cause): Promise<number> {
    if (!(price >= 0)) throw new RangeError(`A price cannot be ${price}.`);
    return price === 0 ? this.balance(currencyId) : (await changeBalance(this, currencyId, -price, why)).balanceAfter;
  }

  /** Returns the cells of the character's bag, after `change` if there is one. */
  async bag(change?: (bag: Bag) => void): Promise<Cell[]> {
    return changeBag(this.command, (await this.character()).id, change);
  }

  /** Every reward is paid here. Items come first, so `BAG_FULL` is thrown before anything has changed. */
  async reward({ currencies = [], items = [], experience }: Payout, why: Cause): Promise<void> {
    if (items.length > 0) await this.bag((bag) => items.forEach(({ itemId, quantity }) => bag.add(itemId, quantity)));
    for (const { currencyId, amount } of currencies) {
      if (amount > 0) await changeBalance(this, currencyId, amount, why);
    }
    if (experience) await addExperience(this, experience);
    this.command.describe({ movedValue: true });
  }

  /** Pays all of it, or with a full bag nothing. Says which. */
  async rewardIfItFits(payout: Payout, why: Cause): Promise<boolean> {
    try {
      await this.reward(payout, why);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'BAG_FULL') return false;
      throw error;
    }
  }
}
