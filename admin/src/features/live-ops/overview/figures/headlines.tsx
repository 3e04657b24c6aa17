import { useQuery } from '@apollo/client/react';
import { POLLING } from '../../../../console';
import { graphql } from '../../../../generated';
import { shareOf, useFigures } from '../../../../ui';
import { useText } from './messages';
import type { Figures } from './use-overview';

/** Apart from the rest, which then never waits for the one figure that is counted afresh. */
const OnlineQuery = graphql(`
  query PlayersOnline {
    playersOnline
  }
`);

type Days = Figures['playerFigures'];

const sum = (days: Days, valueOf: (day: Days[number]) => number | null) =>
  days.reduce((total, day) => total + (valueOf(day) ?? 0), 0);

function Headline({ name, value, note, live }: { name: string; value: string; note: string; live?: boolean }) {
  return (
    <div className="grow basis-40 bg-surface px-4 py-3">
      <dt className="flex items-center gap-1.5 font-medium text-muted">
        {name}
        {live && <span className="size-2 rounded-full bg-chart-2" />}
      </dt>
      <dd className="mt-0.5 text-2xl font-semibold tracking-tight">{value}</dd>
      <dd className="mt-0.5 text-xs text-muted">{note}</dd>
    </div>
  );
}

export function Headlines({ days, today }: { days: Days; today: string }) {
  const t = useText();
  const { number, percent } = useFigures();
  const online = useQuery(OnlineQuery, POLLING).data?.playersOnline;
  const now = days.find(({ day }) => day === today);
  // The days before the first player would drag the average down, and so would today, which is not over.
  const played = days.slice(
    Math.max(
      0,
      days.findIndex(({ players }) => players > 0),
    ),
  );
  const averaged = played.length > 1 ? played.filter((day) => day !== now) : played;

  function retention(field: 'returnedDay1' | 'returnedDay7') {
    const known = days.filter((day) => day[field] !== null);
    const [returned, joined] = [sum(known, (day) => day[field]), sum(known, (day) => day.newPlayers)];
    const note = joined ? t('returned', { returned: number(returned), joined: number(joined) }) : t('tooSoon');
    return { value: percent(shareOf(returned, joined)), note };
  }

  return (
    <dl className="flex flex-wrap gap-px overflow-clip rounded-lg border bg-line">
      <Headline name={t('online')} value={number(online)} note={t('onlineNote')} live={Boolean(online)} />
      <Headline
        name={t('daily')}
        value={number(Math.round(sum(averaged, (day) => day.players) / averaged.length))}
        note={now ? t('dailyNoteToday', { today: number(now.players) }) : t('dailyNote')}
      />
      <Headline
        name={t('newPlayers')}
        value={number(sum(days, (day) => day.newPlayers))}
        note={now ? t('newNoteToday', { today: number(now.newPlayers) }) : t('newNote')}
      />
      <Headline name={t('retention1')} {...retention('returnedDay1')} />
      <Headline name={t('retention7')} {...retention('returnedDay7')} />
    </dl>
  );
}
