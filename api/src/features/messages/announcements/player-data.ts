import type { PlayerData } from '../../../hooks/feature';
import { scrubMessages } from '../../shared/translations';

export const announcementData: PlayerData = {
  async export(reader, accountId) {
    const select = { readAt: true, announcement: { select: { id: true, title: true } } };
    return { announcementsRead: await reader.announcementRead.findMany({ where: { accountId }, select }) };
  },

  /** The new revision keeps a form that is still open from saving the name again. */
  async erase(command, accountId, mentions) {
    const { tx } = command;
    const ids = await scrubMessages(tx, 'Announcement', mentions);
    await tx.announcementRead.deleteMany({ where: { accountId } });
    if (ids.length === 0) return;
    await tx.announcement.updateMany({ where: { id: { in: ids } }, data: { revision: { increment: 1 } } });
    command.emit('announcementsChanged', null);
  },
};
