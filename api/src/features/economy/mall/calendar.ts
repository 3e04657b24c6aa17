import type { CalendarEntry, CalendarSource } from '../../../hooks/calendar-source';
import { dueChangeSets, foresee } from '../../publishing/releases';
import { MallPrice } from './mall-price';

/** An offer's sale, and the time for which it is sold, where either has a date. */
function windowsOf({ saleStartsAt, saleEndsAt, availableFrom, availableUntil }: MallPrice) {
  const windows = [
    { start: saleStartsAt, end: saleEndsAt },
    { start: availableFrom, end: availableUntil },
  ];
  return windows.filter(({ start, end }) => start ?? end);
}

/** The sales of the live release, and of the change sets that are scheduled. */
export const saleCalendar: CalendarSource = {
  permission: 'content.read',
  async entries({ db, content }, { from, to, limit }) {
    const future = await foresee(db.client, content, content.live, await dueChangeSets(db.client, to));
    const entries = future.content.all(MallPrice).flatMap((offer) =>
      windowsOf(offer).map(({ start, end }): CalendarEntry => ({
        kind: 'SALE',
        title: offer.name ?? offer.id,
        startsAt: start ? new Date(start) : from,
        endsAt: end ? new Date(end) : null,
        path: `/content/mallPrices/${encodeURIComponent(offer.id)}`,
      })),
    );
    return entries.filter(({ startsAt, endsAt }) => startsAt < to && (!endsAt || endsAt > from)).slice(0, limit);
  },
};
