import type { Command } from '../../../../core/command';
import { newId } from '../../../../core/crypto';
import type { Payment as Row, Prisma, Tx } from '../../../../core/database';
import { notFound } from '../../../../core/errors';
import type { Amount } from '../../../economy/player';
import { decideFor, lockAccounts, lockName } from '../../../players/accounts';
import { shareOfPrice } from '../money';

type Lists = 'received' | 'takenBack' | 'shortfall';
export type Payment = Omit<Row, Lists> & Record<Lists, Amount[]>;
/** One that a player has sent. */
export type OwnedPayment = Payment & { accountId: string };
export type Transaction = Pick<Payment, 'store' | 'transactionId'>;

export const asPayment = (row: Row) => row as unknown as Payment;
export const isOwned = (payment: Payment): payment is OwnedPayment => payment.accountId !== null;
export const isDeliverable = ({ state, waitReason }: Payment) => state === 'WAITING' && waitReason !== 'NO_PLAYER';

export async function findPayment(reader: Tx, { store, transactionId }: Transaction): Promise<Payment | null> {
  const row = await reader.payment.findUnique({ where: { transactionId_store: { store, transactionId } } });
  return row && asPayment(row);
}

/**
 * Makes all that concerns one transaction take turns, from before it has a row. Its player is locked next, since a
 * claim of its mail holds only that lock. Nothing takes the two in the other order.
 */
export async function lockTransaction(command: Command, transaction: Transaction): Promise<Payment> {
  const { tx, now } = command;
  const { store, transactionId } = transaction;
  await lockName(tx, `payment ${store}`, transactionId);
  const known = await findPayment(tx, transaction);
  if (known?.accountId) {
    await lockAccounts(tx, [known.accountId]);
    await decideFor(command, known.accountId);
  }
  const data = { id: newId(), at: now, store, transactionId, state: 'WAITING', waitReason: 'NO_PLAYER' } as const;
  return asPayment(
    await (known ? tx.payment.findUniqueOrThrow({ where: { id: known.id } }) : tx.payment.create({ data })),
  );
}

export async function lockPayment(command: Command, id: string): Promise<Payment> {
  const transaction = await command.tx.payment.findUnique({ where: { id } });
  if (!transaction) throw notFound('payment', id);
  return lockTransaction(command, transaction);
}

/** Changes a locked payment. The refunded amount follows from the price, which may be learnt after the refund. */
export async function save<Some extends Payment>({ tx }: Command, payment: Some, changes: Partial<Payment>) {
  const next = { ...payment, ...changes };
  const data = { ...changes, refundedMicros: shareOfPrice(next, next.refundedShare) } as Prisma.PaymentUpdateInput;
  return asPayment(await tx.payment.update({ where: { id: payment.id }, data })) as Some;
}

/** One-time products that have been delivered, and not refunded. */
export const whereOwnedBy = (accountId: string): Prisma.PaymentWhereInput => ({
  accountId,
  oneTime: true,
  state: { in: ['PAID', 'MAILED'] },
});
