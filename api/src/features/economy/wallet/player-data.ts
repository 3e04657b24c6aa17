import type { PlayerData } from '../../../hooks/feature';

export const walletData: PlayerData = {
  async export(reader, accountId) {
    const omit = { accountId: true } as const;
    return {
      wallets: await reader.wallet.findMany({ where: { accountId }, omit }),
      ledger: await reader.ledgerEntry.findMany({
        where: { accountId },
        omit: { ...omit, sequence: true, noteId: true },
        include: { note: { select: { reason: true } } },
        orderBy: { sequence: 'asc' },
      }),
    };
  },

  /** Wallets and the ledger stay: they hold ids and amounts, and the economy's totals must still add up. */
  async erase({ tx }, accountId, mentions) {
    await tx.ledgerNote.updateMany({ where: { accountId }, data: { reason: null } });
    for (const { id, reason } of await tx.ledgerNote.findMany({ where: mentions.in('reason') })) {
      await tx.ledgerNote.update({ where: { id }, data: { reason: reason && mentions.remove(reason) } });
    }
  },
};
