import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { errorDetails, usePaging } from '../../../../console';
import { graphql } from '../../../../generated';
import type { ReviewScopeFragment } from '../../../../generated/graphql';
import { useSelection } from '../changes/use-selection';

// One request, so that a selection's fingerprint never covers newer edits than the diff on screen.
const ReviewQuery = graphql(`
  query Review($first: Int!, $after: String, $only: [ID!], $selecting: Boolean!) {
    draft: pendingChanges {
      ...ReviewScope
      changes(first: $first, after: $after) {
        ...ChangePage
      }
    }
    selected: pendingChanges(only: $only) @include(if: $selecting) {
      ...ReviewScope
    }
  }

  fragment ReviewScope on PendingChanges {
    fingerprint
    totalCount
    needsApproval
    counts {
      ...ChangeCount
    }
    errors {
      ...ReviewProblem
    }
    warnings {
      ...ReviewProblem
    }
  }

  fragment ReviewProblem on ContentProblem {
    message
    collection
    rowId
    title
    path
    rule
    params
    en
    zh
  }
`);

/** What Publish and Discard act on: the selected rows, or with no `only` the whole draft. */
export interface Scope extends ReviewScopeFragment {
  only?: string[];
  /** The numbers are not yet those of the current selection. */
  stale: boolean;
  reload: () => void;
}

export const isConflict = (error: unknown) => errorDetails(error).code === 'CONFLICT';

export function useReview() {
  const paging = usePaging();
  const selection = useSelection();
  const only = selection.keys.length ? selection.keys : undefined;
  const query = useQuery(ReviewQuery, {
    variables: { ...paging.variables, only, selecting: Boolean(only) },
  });
  const { draft, selected } = query.data ?? query.previousData ?? {};

  const [firstSeen, setFirstSeen] = useState<string>();
  if (draft && firstSeen === undefined) setFirstSeen(draft.fingerprint);

  // A reload that fails comes back as `error`.
  const reload = () => void query.refetch().catch(() => undefined);
  const stale = query.loading || Boolean(query.error);
  const scope: Scope | undefined = draft && { ...(selected ?? draft), only, stale, reload };
  return { draft, scope, paging, selection, reload, error: query.error, moved: draft?.fingerprint !== firstSeen };
}
