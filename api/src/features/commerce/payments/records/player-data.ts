import type { PlayerData } from '../../../../hooks/feature';
import { amountOf } from '../money';

export const paymentData: PlayerData = {
  async export(reader, accountId) {
    const payments = await reader.payment.findMany({
      where: { accountId },
      omit: { accountId: true, sequence: true, storeToken: true, storeDueAt: true, grantCeiling: true },
      orderBy: { sequence: 'asc' },
    });
    return { payments: payments.map((payment) => ({ ...payment, amount: amountOf(payment) })) };
  },

  /** The rows stay for the books, and so that their transactions never pay again. They lose their free text. */
  async erase({ tx }, accountId, mentions) {
    const data = { refundReason: null, ruleFailure: null, storeToken: null, storeDueAt: null };
    await tx.payment.updateMany({ where: { accountId }, data });
    await tx.payment.updateMany({ where: { accountId, state: 'WAITING' }, data: { waitReason: 'NO_PLAYER' } });
    const where = { refundedAt: { not: null }, ...mentions.in('refundReason') };
    for (const { id, refundReason } of await tx.payment.findMany({ where })) {
      await tx.payment.update({ where: { id }, data: { refundReason: refundReason && mentions.remove(refundReason) } });
    }
  },
};
