import { trigger, type Command, type TriggerMap } from '../../../../core/command';
import { newId } from '../../../../core/crypto';
import { isUnavailable, wasRolledBack } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { safeMessage } from '../../../../core/log-errors';
import { truncate, type Translated } from '../../../../core/text';
import { addAmounts, LockedPlayer, measureChanges, type Amount } from '../../../economy/player';
import { isEmptyReward, totalReward, type Reward } from '../../../economy/rewards';
import { sendNotice } from '../../../messages/mail';
import { charactersOf } from '../../../players/characters';
import { amountOf } from '../money';
import { Product } from '../product';
import { parcelsOf } from './parcels';
import type { OwnedPayment, Payment } from './stored-payment';

type PaymentFacts = Pick<Payment, 'id' | 'store' | 'quantity' | 'currency' | 'sandbox'> & {
  productId: string;
  amount: string | null;
};

declare module '../../../../core/command/triggers' {
  interface TriggerMap {
    /** A product has been paid or mailed. A reaction that throws makes the payment wait. */
    paymentDelivered: { player: LockedPlayer; payment: PaymentFacts };
    /** `share` of a delivered payment has just been refunded; it is negative for a reversal. Nothing can refuse it. */
    paymentRefunded: { player: LockedPlayer; payment: PaymentFacts; share: number };
  }
}

const BODY: Translated = [
  'Thank you for your purchase. It waits for you here.',
  '感谢你的购买，商品已暂存在这封邮件中。',
];

export const causeOf = <Name extends string>(cause: Name, { id, productId }: Payment) => ({
  cause,
  subjectId: productId ?? undefined,
  recordId: id,
});

export const gains = (changes: Amount[]) => changes.filter(({ amount }) => amount > 0);

export function asReward(amounts: Amount[]): Reward {
  const of = (kind: Amount['kind']) => amounts.filter((line) => line.kind === kind);
  return totalReward({
    currencies: of('currency').map(({ id, amount }) => ({ currencyId: id, amount })),
    items: of('item').map(({ id, amount }) => ({ itemId: id, quantity: amount })),
  });
}

/** Undoes `work` alone when it fails in a way that `isExpected`, and returns the error instead. */
export async function attempt<Result>(
  { tx }: Command,
  isExpected: (error: Error) => boolean,
  work: () => Promise<Result>,
): Promise<Result | Error> {
  await tx.exec`SAVEPOINT payment`;
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error) || !isExpected(error)) throw error;
    await tx.exec`ROLLBACK TO SAVEPOINT payment`;
    return error;
  } finally {
    // One that is left would catch the rollback of an attempt around it. A broken transaction has its own error.
    await tx.exec`RELEASE SAVEPOINT payment`.catch(() => undefined);
  }
}

/** Whatever a studio's rule may throw, but not what the command would be run again for. */
export const isRuleFailure = (error: Error) => !isUnavailable(error) && !wasRolledBack(error);
export const wordsOf = (error: Error) => truncate(safeMessage(error), 500);

/** The character that was named may have been deleted since, and then none is chosen. */
async function payerOf(command: Command, { accountId, characterId }: OwnedPayment): Promise<LockedPlayer> {
  const living = await command.read(charactersOf(accountId));
  const named = living.find(({ id }) => id === characterId);
  return new LockedPlayer(command, accountId, named);
}

/** Lets the features and a studio's hooks react, and returns what they gave. */
export async function react(
  command: Command,
  payment: OwnedPayment,
  name: Extract<keyof TriggerMap, `payment${string}`>,
  share = 0,
): Promise<Amount[]> {
  const { id, store, quantity, currency, sandbox, accountId } = payment;
  const facts = {
    id,
    store,
    quantity,
    currency,
    sandbox,
    productId: payment.productId ?? '',
    amount: amountOf(payment),
  };
  const details = { player: await payerOf(command, payment), payment: facts, share };
  return gains(await measureChanges(command, accountId, { recordId: id }, () => trigger(command, name, details)));
}

/**
 * Pays at once, or else by mail that never expires: for a full bag, a character that is missing or in doubt, or
 * anything else that the player can put right. Any of their characters may claim it. Returns the payment's changes.
 */
export async function give(command: Command, payment: OwnedPayment, reward: Reward) {
  const { accountId, mailIds } = payment;
  const [player, why] = [await payerOf(command, payment), causeOf('PAYMENT', payment)];
  const pay = () => measureChanges(command, accountId, why, () => player.reward(reward, why));
  const paid = isEmptyReward(reward) ? [] : await attempt(command, (error) => error instanceof Refusal, pay);
  if (!(paid instanceof Error)) {
    const characterId = player.characterId;
    return { state: 'PAID' as const, characterId, mailIds, received: addAmounts(payment.received, gains(paid)) };
  }

  const product = command.release.find(Product, payment.productId ?? '');
  const name = product?.name ?? payment.productId ?? '';
  const title: Translated = [product?.localizedName?.en ?? name, product?.localizedName?.zh ?? name];
  const notice = { channel: 'REWARD' as const, accountIds: [accountId], title, body: BODY };
  const mails = parcelsOf(command.release, reward).map(({ currencies, items }) => ({
    id: newId(),
    reward: { currencies, items, owedFor: why },
  }));
  for (const mail of mails) await sendNotice(command, { ...notice, ...mail });
  command.describe({ movedValue: true });
  return {
    state: 'MAILED' as const,
    characterId: null,
    mailIds: [...mailIds, ...mails.map(({ id }) => id)],
    received: payment.received,
  };
}
