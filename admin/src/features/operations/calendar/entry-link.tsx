import clsx from 'clsx';
import { Link } from 'react-router';
import type { CalendarKind, CalendarQuery } from '../../../generated/graphql';
import { formatTime, Icon, localeOf, useLanguage } from '../../../ui';
import { useText } from './messages';

export type Entry = CalendarQuery['calendar'][number];

export const LOOKS: Record<CalendarKind, { icon: string; colours: string }> = {
  RELEASE: { icon: 'rocket', colours: 'bg-accent-soft text-accent' },
  CAMPAIGN: { icon: 'flag', colours: 'bg-success-soft text-success' },
  SALE: { icon: 'tag', colours: 'bg-success-soft text-success' },
  ANNOUNCEMENT: { icon: 'megaphone', colours: 'bg-hover text-ink' },
  MAIL: { icon: 'mail', colours: 'bg-warning-soft text-warning' },
  MAINTENANCE: { icon: 'wrench', colours: 'bg-danger-soft text-danger' },
};

interface EntryLinkProps {
  entry: Entry;
  zone: string;
  /** False where it runs on from the week before, or into the next. */
  startsHere?: boolean;
  endsHere?: boolean;
}

export function EntryLink({ entry, zone, startsHere = true, endsHere = true }: EntryLinkProps) {
  const t = useText();
  const language = useLanguage();
  const { kind, title, startsAt, endsAt, tentative, path } = entry;
  const times = [startsAt, endsAt].flatMap((time) => (time ? formatTime(time, language, zone) : [])).join(' – ');
  const description = [t(kind), title, times, tentative && t('tentative')].filter(Boolean).join(' · ');
  const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23', timeZone: zone } as const;
  return (
    <Link
      to={path}
      title={description}
      aria-label={description}
      className={clsx(
        'flex h-6 items-center gap-1 px-1.5 text-xs font-medium hover:brightness-95',
        LOOKS[kind].colours,
        startsHere && 'ml-1 rounded-l',
        endsHere && 'mr-1 rounded-r',
        tentative && 'border border-dashed border-current',
      )}
    >
      <Icon name={LOOKS[kind].icon} className="size-3" />
      {startsHere && (
        <span className="font-normal tabular-nums">
          {new Date(startsAt).toLocaleTimeString(localeOf(language), clock)}
        </span>
      )}
      <span className="truncate">{title}</span>
    </Link>
  );
}
