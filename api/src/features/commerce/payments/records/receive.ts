import type { Command } from '../../../../core/command';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { lockAccount, lockOwnAccount } from '../../../players/accounts';
import { charactersOf } from '../../../players/characters';
import { decideAsBought, productOf } from './as-bought';
import { deliver } from './deliver';
import { applyRefund, type Refund } from './refund';
import {
  isDeliverable,
  isOwned,
  lockTransaction,
  save,
  type OwnedPayment,
  type Payment,
  type Transaction,
} from './stored-payment';
import { concern, tell } from './story';

/** What a store, or the studio's server, vouches for. */
export type Receipt = Transaction &
  Pick<Payment, 'storeProductId' | 'quantity' | 'amountMicros' | 'currency' | 'sandbox'> &
  Partial<Pick<Payment, 'productId' | 'orderId' | 'purchasedAt' | 'storeToken' | 'storeDueAt'>> & {
    /** When the store has given some of the money back already. */
    refund?: Refund;
    /** Of the key or the member who vouches for it. A store has none. */
    grantCeiling?: number | null;
  };

/** A server may have paid it as a grant, with the transaction as its `requestId`. A restored purchase brings it here. */
async function deliverUnlessGranted(command: Command, payment: OwnedPayment): Promise<OwnedPayment> {
  const where = { payee: payment.accountId, requestId: payment.transactionId };
  const product = productOf(command.release, payment);
  if (!product || (await command.tx.idempotencyRecord.count({ where })) === 0) return deliver(command, payment);
  const oneTime = product.kind === 'ONE_TIME';
  return save(command, payment, { state: 'PAID', waitReason: null, deliveredAt: command.now, oneTime });
}

/** Records a payment and delivers it, once. A repeat for the same account returns it, and tries one that waits again. */
export async function receivePayment(
  command: Command,
  accountId: string,
  characterId: string | null | undefined,
  { refund, ...receipt }: Receipt,
): Promise<OwnedPayment> {
  const { tx, actor, now } = command;
  let known = await lockTransaction(command, receipt);
  if (isOwned(known) && known.accountId !== accountId) throw new Refusal('CONFLICT', say('paidByAnother'));
  if (actor.kind === 'PLAYER') await lockOwnAccount(command);
  else if (!isOwned(known)) await lockAccount(tx, accountId);

  const before = known;
  if (refund) known = await applyRefund(command, known, refund);
  if (isOwned(known)) {
    // Whoever vouches for it again may have a higher ceiling than the first had.
    const { grantCeiling = known.grantCeiling } = receipt;
    if (isDeliverable(known)) await decideAsBought(command, known);
    const payment = isDeliverable(known) ? await deliver(command, { ...known, grantCeiling }) : known;
    concern(command, payment);
    if (payment.state !== known.state) tell(command, 'paymentDelivered', payment);
    else command.describe({ wasDoneAlready: known === before });
    return payment;
  }

  // Before it is the player's, since paying may take them out of the segment that was offered it.
  await decideAsBought(command, { ...known, ...receipt, accountId, at: now });
  const productId = receipt.productId ?? productOf(command.release, { ...known, ...receipt })?.id ?? null;
  const named = (await command.read(charactersOf(accountId))).find(({ id }) => id === characterId);
  const sender = { accountId, characterId: named?.id ?? null, grantCeiling: receipt.grantCeiling ?? null };
  const recorded = await save(command, { ...known, accountId }, { ...receipt, ...sender, productId, at: now });
  const payment = recorded.state === 'REFUNDED' ? recorded : await deliverUnlessGranted(command, recorded);
  tell(command, 'payment', payment);
  return payment;
}
