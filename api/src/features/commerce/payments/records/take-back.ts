import type { Command } from '../../../../core/command';
import { changeBag } from '../../../economy/bag';
import { addAmounts, measureChanges, type Amount } from '../../../economy/player';
import { announceChange, reverseEntries } from '../../../economy/wallet';
import { causeOf } from './give';
import { save, type OwnedPayment, type Payment } from './stored-payment';

/** What the refunded share of a payment comes to, less what has been taken or found spent before. */
export function dueOf({ received, takenBack, shortfall, refundedShare }: Payment): Amount[] {
  const refunded = received.map((line) => ({ ...line, amount: Math.round(line.amount * refundedShare) }));
  return addAmounts(refunded, [...takenBack, ...shortfall], -1).filter(({ amount }) => amount > 0);
}

/** From the wallets and bags that received it, and never below zero. What is missing now is never taken later. */
export async function takeBack(command: Command, payment: OwnedPayment): Promise<OwnedPayment> {
  const { accountId } = payment;
  const [due, why] = [dueOf(payment), causeOf('PAYMENT_REFUND', payment)];
  if (due.length === 0) return payment;
  const changes = await measureChanges(command, accountId, why, async () => {
    for (const { kind, id, characterId, amount } of due) {
      const entry = { accountId, characterId, currencyId: id, amount: BigInt(amount) };
      if (kind === 'currency') await reverseEntries(command, [entry], why, true);
      else await changeBag(command, characterId, (bag) => void bag.take(id, amount));
    }
  });
  announceChange(command, accountId);
  return save(command, payment, {
    takenBack: addAmounts(payment.takenBack, changes, -1),
    shortfall: addAmounts(payment.shortfall, addAmounts(due, changes)),
  });
}
