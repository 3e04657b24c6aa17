import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { graphql } from '../../../../generated';
import { Card, Time } from '../../../../ui';
import { useChangeSetText } from './messages';
import { StateCell } from './state-cell';

const OpenQuery = graphql(`
  query OpenChangeSets {
    changeSets(first: 100, filter: { open: true }) {
      nodes {
        id
        note
        state
        changeCount
        publishAt
        campaignId
      }
    }
  }
`);

export function useOpenChangeSets() {
  return useQuery(OpenQuery).data?.changeSets.nodes ?? [];
}

/** What is on its way already, for whoever is about to publish something else. */
export function OpenChangeSets() {
  const t = useChangeSetText();
  const sets = useOpenChangeSets();
  if (sets.length === 0) return null;
  return (
    <Card flush title={t('underWay')}>
      <ul className="max-h-44 divide-y overflow-y-auto">
        {sets.map(({ id, note, state, changeCount, publishAt, campaignId }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
            <Link
              to={campaignId ? `/campaigns/${campaignId}` : `/change-sets/${id}`}
              className="link min-w-0 truncate font-medium"
            >
              {note || t('untitled')}
            </Link>
            <StateCell value={state} />
            <span className="text-muted">{t('changes', { count: changeCount })}</span>
            {publishAt && (
              <span className="ml-auto">
                <Time value={publishAt} />
              </span>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
