import type { Content } from '../../../content';
import type { Services } from '../../../core/services';
import type { CalendarEntry, CalendarSource } from '../../../hooks/calendar-source';
import { dueChangeSets, foresee } from '../../publishing/releases';
import { MallPrice } from './mall-price';

/** In milliseconds, and infinite at an open end. */
interface Span {
  start: number;
  end: number;
}

const spanOf = (start: string | null, end: string | null): Span => ({
  start: start ? Date.parse(start) : -Infinity,
  end: end ? Date.parse(end) : Infinity,
});

const overlap = (a: Span, b: Span): Span => ({ start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) });

/** An offer's sale, and the time for which it is sold, where either has a date. A sale runs only while it is sold. */
function windowsOf({ saleStartsAt, saleEndsAt, availableFrom, availableUntil }: MallPrice) {
  const sold = spanOf(availableFrom, availableUntil);
  return [
    ...((saleStartsAt ?? saleEndsAt) ? [{ part: 'sale', ...overlap(spanOf(saleStartsAt, saleEndsAt), sold) }] : []),
    ...((availableFrom ?? availableUntil) ? [{ part: 'sold', ...sold }] : []),
  ];
}

/** The live content, then what each scheduled change set makes of it, each with the time for which it is live. */
async function stagesUntil({ db, content: store }: Services, until: Date): Promise<(Span & { content: Content })[]> {
  let last = { start: -Infinity, end: Infinity, content: store.live as Content };
  const stages = [last];
  for (const set of await dueChangeSets(db.client, until)) {
    const { content } = await foresee(db.client, store, last.content, [set]);
    last.end = Number(set.publishAt);
    last = { start: last.end, end: Infinity, content };
    stages.push(last);
  }
  return stages;
}

/** The sales of the live release, and of the change sets that are scheduled, for the time that they can really run. */
export const saleCalendar: CalendarSource = {
  permission: 'content.read',
  async entries(services, { from, to, limit }) {
    const runs: (Span & { offer: MallPrice })[] = [];
    const latest = new Map<string, Span>();
    for (const stage of await stagesUntil(services, to)) {
      for (const offer of stage.content.all(MallPrice)) {
        for (const window of windowsOf(offer)) {
          const run = { ...overlap(window, stage), offer };
          if (run.start >= run.end) continue;
          const key = `${window.part}/${offer.id}`;
          const before = latest.get(key);
          if (before?.end === run.start) before.end = run.end;
          else {
            latest.set(key, run);
            runs.push(run);
          }
        }
      }
    }
    return runs
      .filter(({ start, end }) => start < to.getTime() && end > from.getTime())
      .slice(0, limit)
      .map(({ start, end, offer }): CalendarEntry => ({
        kind: 'SALE',
        title: offer.name ?? offer.id,
        startsAt: Number.isFinite(start) ? new Date(start) : from,
        endsAt: Number.isFinite(end) ? new Date(end) : null,
        path: `/content/mallPrices/${encodeURIComponent(offer.id)}`,
      }));
  },
};
