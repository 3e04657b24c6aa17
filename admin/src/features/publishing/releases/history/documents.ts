import { graphql } from '../../../../generated';

export const ReleasesQuery = graphql(`
  query Releases($first: Int!, $after: String) {
    releases(first: $first, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...ReleaseSummary
      }
    }
  }

  fragment ReleaseSummary on Release {
    version
    kind
    note
    authorName
    publishedAt
    hash
    changeCount
    restoredVersion
    previousVersion
    changeSetId
    live
  }
`);

export const ReleaseQuery = graphql(`
  query Release($version: Int!) {
    release(version: $version) {
      ...ReleaseSummary
    }
    liveRelease {
      version
    }
  }
`);

export const ComparisonQuery = graphql(`
  query Comparison($from: Int!, $to: Int!, $first: Int!, $after: String) {
    compareReleases(from: $from, to: $to) {
      counts {
        ...ChangeCount
      }
      changes(first: $first, after: $after) {
        ...ChangePage
      }
    }
  }
`);

export const DraftSizeQuery = graphql(`
  query DraftSize {
    pendingChanges {
      totalCount
    }
  }
`);
