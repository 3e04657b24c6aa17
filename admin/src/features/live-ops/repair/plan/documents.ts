import { graphql } from '../../../../generated';

export const CausesQuery = graphql(`
  query RepairableCauses {
    repairableCauses {
      cause
      subjectType
      needsSubject
      choosesAmount
      holdsAmount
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
      overriddenCount
      gained {
        ...RepairLine
      }
      paid {
        ...RepairLine
      }
      prices {
        each
        recordCount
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
