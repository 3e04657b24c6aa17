import { graphql } from '../../../../generated';

export const CausesQuery = graphql(`
  query RepairableCauses {
    repairableCauses {
      cause
      subjectType
      needsSubject
      remedies
    }
  }

  fragment RepairLine on RepairAmount {
    kind
    id
    amount
  }
`);

export const PreviewQuery = graphql(`
  query PreviewRepair($input: RepairInput!) {
    previewRepair(input: $input) {
      title
      isOngoing
      playerCount
      recordCount
      settledCount
      gained {
        ...RepairLine
      }
      paid {
        ...RepairLine
      }
      forecast {
        changedCount
        shortCount
        coversOnly
        taken {
          ...RepairLine
        }
        given {
          ...RepairLine
        }
        shortfall {
          ...RepairLine
        }
      }
    }
  }
`);

export const PlayersQuery = graphql(`
  query AffectedPlayers($input: RepairInput!, $onlyShort: Boolean, $after: String) {
    page: affectedPlayers(input: $input, onlyShort: $onlyShort, first: 25, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        accountId
        gained {
          ...RepairLine
        }
        paid {
          ...RepairLine
        }
        taken {
          ...RepairLine
        }
        given {
          ...RepairLine
        }
        shortfall {
          ...RepairLine
        }
      }
    }
  }
`);
