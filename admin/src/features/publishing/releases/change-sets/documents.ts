import { graphql } from '../../../../generated';
import type { ChangeSetQuery as Result } from '../../../../generated/graphql';

export const ChangeSetQuery = graphql(`
  query ChangeSet($id: ID!, $first: Int!, $after: String) {
    changeSet(id: $id) {
      id
      note
      state
      changeCount
      authorName
      createdAt
      publishAt
      timeZone
      returnable
      inDraft
      campaignId
      requestedAt
      approvedAt
      approverName
      viewerMayApprove
      closedAt
      closerName
      closingReason
      releaseVersion
      testVersion
      testers {
        id
        name
      }
      review {
        needsApproval
        newWarningCount
        counts {
          ...ChangeCount
        }
        changes(first: $first, after: $after) {
          ...ChangePage
        }
        errors {
          ...ReviewProblem
        }
        warnings {
          ...ReviewProblem
        }
      }
    }
  }
`);

export const ChangeSetPulse = graphql(`
  query ChangeSetPulse($id: ID!) {
    changeSet(id: $id) {
      state
    }
  }
`);

export type ChangeSet = NonNullable<Result['changeSet']>;
