import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { POLLING, useCan } from '../../../../console';
import { graphql } from '../../../../generated';
import type { OverviewQuery } from '../../../../generated/graphql';
import { readRange } from './range';

const FiguresQuery = graphql(`
  query Overview($days: Int!, $to: String, $statistics: Boolean!, $content: Boolean!) {
    dayRange(days: $days, to: $to) {
      from
      to
      today
      timeZone
    }
    playerFigures(days: $days, to: $to) @include(if: $statistics) {
      day
      players
      newPlayers
      returnedDay1
      returnedDay7
    }
    currencyFlows(days: $days, to: $to) @include(if: $statistics) {
      currencyId
      name
      days {
        day
        earned
        spent
      }
      causes {
        cause
        earned
        spent
      }
    }
    bestSellers(days: $days, to: $to) @include(if: $statistics) {
      mallPriceId
      name
      published
      currencyId
      currencyName
      sold
      paid
    }
    releaseMarks(days: $days, to: $to) @include(if: $content) {
      day
      version
      note
      count
    }
  }
`);

export type Figures = Required<OverviewQuery>;

/** The last figures stay on screen while others load, or a refresh fails. */
export function useOverview() {
  const can = useCan();
  const [params] = useSearchParams();
  const sections = { statistics: can('statistics.read'), content: can('content.read') };
  const { data, error, refetch } = useQuery(FiguresQuery, {
    ...POLLING,
    variables: { ...readRange(params), ...sections },
  });
  const [figures, setFigures] = useState(data);
  if (data && data !== figures) setFigures(data);
  return { figures, error, refetch, hasDailyFigures: sections.statistics };
}
