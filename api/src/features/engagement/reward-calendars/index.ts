import type { Feature } from '../../../hooks/feature';
import { CalendarStandingResolver } from './admin.resolver';
import { RewardCalendarResolver } from './game.resolver';
import { RewardCalendar } from './reward-calendar';

export { claimIfDue } from './claim-reward';
export { listStandings } from './standing';

/** Claims are player records, which sees to their export and erasure. */
export const rewardCalendars: Feature = {
  label: ['Reward calendars', '签到日历'],
  collections: [RewardCalendar],
  gameResolvers: [RewardCalendarResolver],
  adminResolvers: [CalendarStandingResolver],
};
