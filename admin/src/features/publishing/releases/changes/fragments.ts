import { graphql } from '../../../../generated';

graphql(`
  fragment ChangeCount on CollectionCount {
    collection
    added
    changed
    removed
  }

  fragment ChangedRow on RowChange {
    key
    collection
    rowId
    title
    kind
    authorNames
    fields {
      field
      before
      after
      authorName
      changedAt
    }
  }

  fragment ChangePage on RowChangeConnection {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...ChangedRow
    }
  }
`);
