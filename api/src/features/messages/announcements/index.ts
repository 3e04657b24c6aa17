import { SECOND } from '../../../core/clock';
import { Mirror } from '../../../core/mirror';
import type { Feature } from '../../../hooks/feature';
import { addressedToNobody, stillAddressed } from '../../players/segments';
import { AnnouncementAdminResolver } from './admin.resolver';
import { addressedAnnouncements } from './audience';
import { loadBoard, tellOfOpenedWindows } from './board';
import { announcementCalendar } from './calendar';
import { AnnouncementResolver } from './game.resolver';
import { announcementData } from './player-data';
import { oldReadMarks } from './read-marks';

export { createAnnouncement } from './write-announcements';

export const announcements: Feature = {
  adminResolvers: [AnnouncementAdminResolver],
  gameResolvers: [AnnouncementResolver],
  publishChecks: [stillAddressed(addressedAnnouncements)],
  attention: [addressedToNobody(addressedAnnouncements)],
  calendar: announcementCalendar,
  playerData: announcementData,
  background: [{ name: 'announcements', every: SECOND, run: tellOfOpenedWindows }, oldReadMarks],
  async start(services) {
    services.board = await Mirror.of(services, 'announcementsChanged', () => loadBoard(services));
  },
};
