import type { PlayerData } from '../../../hooks/feature';

export const noticeData: PlayerData = {
  export: () => Promise.resolve({}),
  /** A notice quotes the note of a release or a change set, which may name a player. */
  async erase({ tx }, _accountId, mentions) {
    for (const { id, text } of await tx.webhookDelivery.findMany({ where: mentions.in('text') })) {
      await tx.webhookDelivery.updateMany({ where: { id }, data: { text: mentions.remove(text) } });
    }
  },
};
