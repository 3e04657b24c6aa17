import type { Message } from '../core/messages';
import type { Permission } from '../core/permissions';
import type { Services } from '../core/services';

export interface CalendarEntry {
  kind: 'RELEASE' | 'CAMPAIGN' | 'SALE' | 'ANNOUNCEMENT' | 'MAIL' | 'MAINTENANCE';
  title: string | Message;
  startsAt: Date;
  /** Left out for a moment, and null for a span with no end. */
  endsAt?: Date | null;
  /** It will not happen unless someone acts. */
  tentative?: boolean;
  /** The console's page for it. */
  path: string;
}

/** From `from` up to, but not including, `to`. */
export interface CalendarRange {
  from: Date;
  to: Date;
  limit: number;
}

/** What a feature puts on the calendar. */
export interface CalendarSource {
  permission: Permission;
  entries(services: Services, range: CalendarRange): Promise<CalendarEntry[]>;
}
