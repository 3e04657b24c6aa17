import { maskPersonalText } from '../../../../core/command';
import type { Payment as Row, Prisma, Tx } from '../../../../core/database';
import { mapConnection, type PageArgs } from '../../../../graphql/connection';
import type { Context } from '../../../../graphql/context';
import { containing, pageInDatabase, withinTimes } from '../../../../graphql/page-in-database';
import type { Amount } from '../../../economy/player';
import { nameSubject, overlaysOf, underOverlay } from '../../../publishing/provenance';
import { transactionsOfAppleOrder } from '../apple/transactions';
import { amountOf } from '../money';
import { asReward } from '../records/give';
import { asPayment, isDeliverable, type Payment } from '../records/stored-payment';
import type { PaymentListArgs, PaymentView } from './admin-types';
import { toPlayerPayment } from './game-types';

const rewardIfAny = (amounts: Amount[]) => (amounts.length > 0 ? asReward(amounts) : null);

export function toPaymentView(context: Context, payment: Payment): PaymentView {
  const { actor, services } = context;
  const { accountId, characterId, storeProductId, purchasedAt, deliveredAt, acknowledgedAt, releaseVersion } = payment;
  const { waitReason, ruleFailure, refundedShare, refundReason: reason, currency } = payment;
  return {
    ...toPlayerPayment(payment),
    ...{ accountId, characterId, storeProductId, purchasedAt, deliveredAt, acknowledgedAt, releaseVersion },
    ...{ waitReason, ruleFailure, refundedShare, orderId: payment.orderId ?? payment.transactionId },
    overlays: () => overlaysOf(services, payment),
    subjectName: () => nameSubject(context, 'products', payment.productId, payment),
    refundedAmount: refundedShare > 0 ? amountOf({ amountMicros: payment.refundedMicros, currency }) : null,
    refundReason: reason === null || actor.permissions.has('personal.read') ? reason : maskPersonalText(reason),
    takenBack: rewardIfAny(payment.takenBack),
    shortfall: rewardIfAny(payment.shortfall),
    deliverable: isDeliverable(payment),
    refundable: refundedShare < 1,
    refunded: refundedShare > 0,
  };
}

export async function pageOfPayments(reader: Tx, page: PageArgs, where: Prisma.PaymentWhereInput) {
  const rows = await pageInDatabase<Row, Prisma.PaymentWhereInput>(page, {
    where,
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.payment.findMany(seek),
    count: (capped) => reader.payment.count(capped),
  });
  return mapConnection(rows, asPayment);
}

/** A whole number is found by an index. Only a part of one reads the table. */
async function matching({ services }: Context, search: string): Promise<Prisma.PaymentWhereInput> {
  const whole = { in: [search, search.toUpperCase()] };
  const exactly = { OR: [{ id: search }, { transactionId: whole }, { orderId: whole }] };
  if ((await services.db.client.payment.count({ where: exactly, take: 1 })) > 0) return exactly;
  const ofApple = await transactionsOfAppleOrder(services, search);
  if (ofApple.length > 0) return { store: 'apple', transactionId: { in: ofApple } };
  return { OR: [{ transactionId: containing(search) }, { orderId: containing(search) }] };
}

export async function listPayments(context: Context, args: PaymentListArgs) {
  const { accountId, filter } = args;
  const [search, hasShortfall] = [args.search?.trim(), filter?.hasShortfall ?? undefined];
  const payments = await pageOfPayments(context.services.db.client, args, {
    ...(search && (await matching(context, search))),
    accountId: accountId ?? undefined,
    state: filter?.state ?? undefined,
    productId: filter?.productId ?? undefined,
    store: filter?.store?.toLowerCase(),
    sandbox: filter?.sandbox ?? undefined,
    at: withinTimes(filter?.at),
    overlays: await underOverlay(context.services.db.client, filter?.overlayId),
    ...(hasShortfall !== undefined && { shortfall: hasShortfall ? { not: [] } : { equals: [] } }),
  });
  return mapConnection(payments, (payment) => toPaymentView(context, payment));
}
