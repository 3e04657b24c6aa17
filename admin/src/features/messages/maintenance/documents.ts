import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';

const MAINTENANCE = graphql(`
  query Maintenance {
    maintenance {
      current {
        id
        title
        body
        translations {
          locale
          title
          body
        }
        startsAt
        endsAt
        timeZone
        authorName
      }
      scheduled {
        id
        title
        body
        translations {
          locale
          title
          body
        }
        startsAt
        endsAt
        timeZone
        authorName
      }
    }
  }
`);

export const MINIMUM_VERSIONS = graphql(`
  query MinimumVersions {
    minimumVersions(first: 200) {
      nodes {
        platform
        version
        storeUrl
      }
    }
  }
`);

export const CANCEL_MAINTENANCE = graphql(`
  mutation CancelMaintenance($id: ID!, $shown: JSON, $requestId: ID!) {
    cancelMaintenance(id: $id, shown: $shown, requestId: $requestId)
  }
`);

/** A colleague, or the clock, may start or end it at any time. */
const POLL_INTERVAL = 20_000;

export function useMaintenance() {
  const { data, previousData, error, refetch } = useQuery(MAINTENANCE, {
    pollInterval: POLL_INTERVAL,
    skipPollAttempt: () => document.hidden,
  });
  return { maintenance: (data ?? previousData)?.maintenance, error, refetch };
}

export type MaintenanceWindow = NonNullable<ReturnType<typeof useMaintenance>['maintenance']>['scheduled'][number];
