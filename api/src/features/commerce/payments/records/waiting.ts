import type { Release } from '../../../../content';
import { SYSTEM } from '../../../../core/actor';
import { workThrough, type Chore } from '../../../../core/background';
import { addTime, MINUTE, SECOND } from '../../../../core/clock';
import { runCommand, type Command } from '../../../../core/command';
import type { Prisma } from '../../../../core/database';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import type { Services } from '../../../../core/services';
import { countOf } from '../../../../core/text';
import type { AttentionCheck } from '../../../../hooks/feature';
import { Product } from '../product';
import { decideAsBought, productOf } from './as-bought';
import { lastSoldUnder } from './campaigns-then';
import { deliver, WAITING_PAGE } from './deliver';
import { isDeliverable, isOwned, lockPayment, type Payment } from './stored-payment';
import { concern, tell } from './story';

const TRIED_EVERY = 10 * MINUTE;
const TRIES_PER_ROUND = 100;

const WAITING: Prisma.PaymentWhereInput = { state: 'WAITING', waitReason: { not: 'NO_PLAYER' } };

/** Staff decide that a payment waits no longer, and perhaps that it gives another product. */
export async function deliverByHand(command: Command, id: string, productId?: string | null): Promise<Payment> {
  const waiting = await lockPayment(command, id);
  concern(command, waiting);
  if (!isOwned(waiting) || !isDeliverable(waiting)) throw new Refusal('CONFLICT', say('paymentNotWaiting'));
  await decideAsBought(command, waiting);
  const hasProduct = (release: Release) => Boolean(productOf(release, waiting));
  if (!productId && !hasProduct(command.release))
    command.release = (await lastSoldUnder(command, hasProduct)) ?? command.release;
  const product = productId ? command.release.get(Product, productId) : productOf(command.release, waiting);
  if (!product) throw invalidField('productId', say('required'), 'required');
  const payment = await deliver(command, waiting, product);
  if (payment.ruleFailure) throw new Refusal('NOT_ALLOWED', say('paymentRuleFailed', { cause: payment.ruleFailure }));
  tell(command, 'paymentDelivered', payment);
  return payment;
}

async function retry(command: Command, id: string): Promise<void> {
  const waiting = await lockPayment(command, id);
  if (!isOwned(waiting) || !isDeliverable(waiting)) return;
  await decideAsBought(command, waiting);
  const payment = await deliver(command, waiting);
  if (payment.state !== 'WAITING') tell(command, 'paymentDelivered', payment);
}

async function retryWaiting(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock, content } = services;
  const due = [
    { releaseVersion: { not: content.live.version } },
    { triedAt: { lte: addTime(clock.now(), -TRIED_EVERY) } },
  ];
  const payments = await db.client.payment.findMany({
    where: { ...WAITING, OR: due },
    select: { id: true },
    orderBy: { triedAt: 'asc' },
    take: TRIES_PER_ROUND,
  });
  const invocation = { action: 'deliverPayment', actor: SYSTEM, audited: false };
  await workThrough(payments, stopping, ({ id }) => runCommand(services, invocation, (command) => retry(command, id)));
}

export const deliverWaiting: Chore = {
  name: 'payments that wait',
  every: 10 * SECOND,
  run: retryWaiting,
  outgoing: {
    label: ['Payments that wait', '待处理的充值'],
    path: WAITING_PAGE,
    countWaiting: (reader) => reader.payment.count({ where: WAITING }),
  },
};

export const waitingPayments: AttentionCheck = {
  kind: 'waitingPayments',
  permission: 'economy.read',
  async find({ db }) {
    const { _count: count, _min } = await db.client.payment.aggregate({
      where: WAITING,
      _count: true,
      _min: { at: true },
    });
    if (count === 0) return null;
    return {
      severity: 'DANGER',
      count,
      since: _min.at ?? undefined,
      text: [`${countOf(count, 'payment')} made and not delivered`, `${count} 笔充值已付款但尚未发放`],
      path: WAITING_PAGE,
    };
  },
};
