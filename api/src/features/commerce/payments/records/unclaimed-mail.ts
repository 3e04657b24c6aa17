import type { Command, TriggerMap } from '../../../../core/command';
import type { Tx } from '../../../../core/database';
import { addAmounts } from '../../../economy/player';
import { gains } from './give';
import { asPayment, isOwned, save, type OwnedPayment } from './stored-payment';
import { tell } from './story';
import { takeBack } from './take-back';

/** The ids of the payment's mail that has something left to claim. */
export async function unclaimedMailOf(reader: Tx, { accountId, mailIds }: OwnedPayment): Promise<string[]> {
  const receipts = await reader.mailReceipt.findMany({ where: { accountId, mailId: { in: mailIds } } });
  return receipts.filter(({ claimedAt, withheld }) => !claimedAt || withheld !== null).map(({ mailId }) => mailId);
}

/** Adds what the claim gave to its payment, so that a refund knows what to take, and from which character. */
export async function noteClaim(command: Command, { owedFor, received }: TriggerMap['owedMailClaimed']) {
  if (owedFor.cause !== 'PAYMENT') return;
  const mailed = asPayment(await command.tx.payment.findUniqueOrThrow({ where: { id: owedFor.recordId } }));
  if (!isOwned(mailed)) return;
  const payment = await save(command, mailed, {
    state: (await unclaimedMailOf(command.tx, mailed)).length > 0 ? 'MAILED' : 'PAID',
    characterId: received.find((line) => line.characterId)?.characterId ?? mailed.characterId,
    received: addAmounts(mailed.received, gains(received)),
  });
  tell(command, 'paymentDelivered', await takeBack(command, payment));
}
