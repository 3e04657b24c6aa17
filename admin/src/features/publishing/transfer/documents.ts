import { graphql } from '../../../generated';

// One request, so that the fingerprint always names the changes on screen.
export const PreviewQuery = graphql(`
  query PreviewImport(
    $input: ImportInput!
    $first: Int!
    $problems: String
    $conflicts: String
    $kept: String
    $changes: String
  ) {
    previewImport(input: $input) {
      ...ImportPlan
    }
  }

  fragment ImportPlan on ImportPreview {
    fingerprint
    encoding
    ready
    openConflictCount
    sheets {
      ...PlannedSheet
    }
    questions: problems(first: 200) {
      nodes {
        needs
      }
    }
    problems(first: $first, after: $problems) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        message
        sheet
        cell
        field
        rule
        params
      }
    }
    conflicts(first: $first, after: $conflicts) {
      ...ConflictPage
    }
    kept(first: $first, after: $kept) {
      ...ConflictPage
    }
    difference {
      totalCount
      counts {
        ...ChangeCount
      }
      changes(first: $first, after: $changes) {
        ...ChangePage
      }
    }
  }

  fragment PlannedSheet on ImportSheet {
    name
    collection
    lineCount
    notes
    fields
    matchedOn
    missingCount
    columns {
      name
      letter
      label
      field
      ignored
      remembered
      examples
    }
    renumbering {
      count
      examples
    }
  }

  fragment ConflictPage on ImportConflictConnection {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...PlannedConflict
    }
  }

  fragment PlannedConflict on ImportConflict {
    key
    collection
    title
    field
    current
    file
    cell
    winner
  }
`);

export const ApplyImport = graphql(`
  mutation ApplyImport($input: ImportInput!, $fingerprint: String!, $requestId: ID!) {
    applyImport(input: $input, fingerprint: $fingerprint, requestId: $requestId) {
      ...PastImport
    }
  }

  fragment PastImport on Import {
    id
    fileName
    authorName
    at
    added
    changed
    removed
    undoneAt
  }
`);

export const UndoImport = graphql(`
  mutation UndoImport($id: ID!, $requestId: ID!) {
    undoImport(id: $id, requestId: $requestId) {
      reverted
      kept
    }
  }
`);
