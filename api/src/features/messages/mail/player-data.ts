import { mapText, toJson } from '../../../core/json';
import type { PlayerData } from '../../../hooks/feature';
import { withdrawNoticesNaming } from './notices';

export const mailData: PlayerData = {
  async export(reader, accountId) {
    const mail = { select: { title: true, body: true, reward: true, sendAt: true } };
    return {
      mail: await reader.mailReceipt.findMany({ where: { accountId }, omit: { accountId: true }, include: { mail } }),
    };
  },

  /** Receipts stay, since they hold no text and explain the ledger. A mail may address the player by name. */
  async erase(command, accountId, mentions) {
    const { tx } = command;
    await withdrawNoticesNaming(command, accountId);
    const where = {
      OR: [
        mentions.in('title'),
        mentions.in('body'),
        { audience: 'PLAYERS' as const, receipts: { some: { accountId } } },
      ],
    };
    for (const { id, title, body, translations } of await tx.mail.findMany({ where })) {
      await tx.mail.update({
        where: { id },
        data: {
          title: mentions.remove(title),
          body: mentions.remove(body),
          translations: mapText(toJson(translations), mentions.remove) ?? [],
        },
      });
    }
  },
};
