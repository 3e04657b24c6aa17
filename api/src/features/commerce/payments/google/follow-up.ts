import { workThrough, type Chore } from '../../../../core/background';
import { addTime, DAY, HOUR, MINUTE, SECOND } from '../../../../core/clock';
import { Refusal } from '../../../../core/errors';
import { seal, unseal } from '../../../../core/sealing';
import type { Services } from '../../../../core/services';
import { countOf } from '../../../../core/text';
import type { AttentionCheck } from '../../../../hooks/feature';
import { asPayment, lockTransaction, save, type Payment, type Transaction } from '../records/stored-payment';
import { asStore } from '../stores/redeem';
import { requireGooglePlay, type Purchase } from './google-play';

const GIVEN_UP_AFTER = 30 * DAY;
const PAYMENTS_PER_ROUND = 100;
const FINISHED = { storeToken: null, storeDueAt: null };

const keyOf = ({ keys }: Services) => keys.derive('purchase tokens');

export const sealToken = (services: Services, { transactionId }: Transaction, token: string) =>
  seal(keyOf(services), transactionId, token);

/** Whether a product is consumed is known only once it has been delivered. Until then it is just acknowledged. */
function stepFor({ deliveredAt, oneTime, state }: Payment, purchase: Purchase) {
  const { acknowledgementState, productLineItem, purchaseStateContext } = purchase;
  if (state === 'REFUNDED' || purchaseStateContext.purchaseState !== 'PURCHASED') return undefined;
  if (productLineItem[0].productOfferDetails.consumptionState === 'CONSUMPTION_STATE_CONSUMED') return undefined;
  if (deliveredAt && !oneTime) return 'consume';
  return acknowledgementState === 'ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED' ? undefined : 'acknowledge';
}

async function settle(services: Services, payment: Payment, token: string, known?: Purchase): Promise<void> {
  const { db, clock } = services;
  const [google, where] = [requireGooglePlay(services), { id: payment.id }];
  const purchase = known ?? (await google.purchase(token));
  const step = purchase && stepFor(payment, purchase);
  if (step) await google.confirm(step, purchase.productLineItem[0].productId, token);
  if (purchase && payment.state !== 'REFUNDED' && !payment.acknowledgedAt) {
    await db.client.payment.update({ where, data: { acknowledgedAt: clock.now() } });
  }

  if (payment.amountMicros === null && payment.orderId && !payment.sandbox) {
    // A request that has just asked in vain leaves it to the chore.
    const price = known ? null : await google.price(payment.orderId);
    if (!price) return;
    await asStore(services, 'pricePayment', async (command) =>
      save(command, await lockTransaction(command, payment), price),
    );
  }
  if (payment.state !== 'WAITING' && payment.storeToken) await db.client.payment.update({ where, data: FINISHED });
}

/**
 * Tells Google that a recorded payment has arrived, and learns its price. It never fails for Google's sake: the token
 * stays with the payment until all is done, so the chore goes on from there.
 */
export async function followUp(services: Services, payment: Payment, token: string, known?: Purchase): Promise<void> {
  await settle(services, payment, token, known).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    services.log.warn({ err: error, paymentId: payment.id }, 'A payment could not be settled with Google Play yet');
  });
}

async function followUpDue(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock, googlePlay } = services;
  if (!googlePlay) return;
  const due = await db.client.payment.findMany({
    where: { storeDueAt: { lte: clock.now() } },
    orderBy: { storeDueAt: 'asc' },
    take: PAYMENTS_PER_ROUND,
  });
  await workThrough(due.map(asPayment), stopping, async (payment) => {
    const { id, at, storeDueAt, storeToken, transactionId } = payment;
    const age = clock.now().getTime() - at.getTime();
    const next = addTime(clock.now(), Math.min(Math.max(age / 4, MINUTE), HOUR));
    // Moving its time is the claim, which one process wins.
    const data = age > GIVEN_UP_AFTER ? FINISHED : { storeDueAt: next };
    const { count } = await db.client.payment.updateMany({ where: { id, storeDueAt }, data });
    if (count > 0 && storeToken) await followUp(services, payment, unseal(keyOf(services), transactionId, storeToken));
  });
}

/** It goes on during the hold after a restore, since a repeat does no harm and Google does not wait. */
export const followUpGoogle: Chore = { name: 'Google Play acknowledgements', every: 30 * SECOND, run: followUpDue };

export const unacknowledgedPayments: AttentionCheck = {
  kind: 'unacknowledgedPayments',
  permission: 'economy.read',
  async find({ db, clock }) {
    const late = { storeDueAt: { not: null }, acknowledgedAt: null, at: { lt: addTime(clock.now(), -HOUR) } };
    const count = await db.client.payment.count({ where: { ...late, state: { not: 'REFUNDED' } } });
    if (count === 0) return null;
    return {
      severity: 'DANGER',
      count,
      text: [
        `${countOf(count, 'payment')} not acknowledged to Google Play, which refunds after 3 days`,
        `${count} 笔充值尚未向 Google Play 确认，满 3 天将被自动退款`,
      ],
      path: '/payments?f.store=google',
    };
  },
};
