import type { Prisma, Tx } from '../../../core/database';
import { fold } from '../../../core/text';
import type { PlayerData } from '../../../hooks/feature';

/** Also what was typed to an address of theirs, unless that address was then another player's. */
async function sentTo(reader: Tx, accountId: string): Promise<Prisma.EmailDeliveryWhereInput> {
  const { email, formerEmails } = await reader.account.findUniqueOrThrow({ where: { id: accountId } });
  const addressKeys = [...formerEmails, ...(email ? [email] : [])].map(fold);
  return { OR: [{ accountId }, { accountId: null, addressKey: { in: addressKeys } }] };
}

export const emailData: PlayerData = {
  async export(reader, accountId) {
    const select = { address: true, subject: true, body: true, state: true, createdAt: true, sentAt: true };
    const where = await sentTo(reader, accountId);
    return { emails: await reader.emailDelivery.findMany({ where, select, orderBy: { sequence: 'asc' } }) };
  },

  /** What is still queued goes too, and is never sent. Emails to others lose their mentions of the player. */
  async erase({ tx }, accountId, mentions) {
    await tx.emailDelivery.deleteMany({ where: await sentTo(tx, accountId) });
    const where = { OR: ['subject', 'body', 'failureDetail'].map((column) => mentions.in(column)) };
    for (const email of await tx.emailDelivery.findMany({ where })) {
      await tx.emailDelivery.updateMany({
        where: { id: email.id },
        data: {
          subject: mentions.remove(email.subject),
          maskedSubject: mentions.remove(email.maskedSubject),
          body: mentions.remove(email.body),
          links: email.links.filter((link) => mentions.remove(link) === link),
          failureDetail: email.failureDetail && mentions.remove(email.failureDetail),
        },
      });
    }
    const templates = await tx.emailTemplate.findMany({ where: { OR: [mentions.in('subject'), mentions.in('body')] } });
    for (const { id, revision, ...before } of templates) {
      const [subject, body] = [mentions.removeEvident(before.subject), mentions.removeEvident(before.body)];
      if (subject === before.subject && body === before.body) continue;
      await tx.emailTemplate.updateMany({ where: { id, revision }, data: { subject, body, revision: revision + 1 } });
    }
  },
};
