import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';
import type { EstimatedConditionInput, SegmentTraitsQuery } from '../../../generated/graphql';

const TraitsQuery = graphql(`
  query SegmentTraits {
    segmentTraits {
      id
      label
      help
      kind
      operators
      of {
        label
        reference
        isOptional
      }
      isClaimed
      choices
      suggestions
      reference
    }
  }
`);

export const EstimateQuery = graphql(`
  query SegmentEstimate($match: SegmentMatch!, $conditions: [EstimatedConditionInput!]!) {
    segmentEstimate(match: $match, conditions: $conditions) {
      players
      total
      isExact
      sampled
      memberIds
      problems {
        path
        message
      }
    }
  }
`);

export const SizeQuery = graphql(`
  query SegmentSize($segmentId: ID, $exceptSegmentId: ID) {
    segmentSize(segmentId: $segmentId, exceptSegmentId: $exceptSegmentId) {
      players
      total
      isExact
      sampled
    }
  }
`);

export const PlayerSegmentsQuery = graphql(`
  query PlayerSegments($accountId: ID!) {
    playerSegments(accountId: $accountId) {
      id
      name
    }
  }
`);

export const PlayerTagsQuery = graphql(`
  query PlayerTags($accountId: ID!) {
    tagsOfPlayer(accountId: $accountId)
  }
`);

export type Trait = SegmentTraitsQuery['segmentTraits'][number];

/** As it stands in a form, where it may be unfinished. */
export type Condition = Omit<EstimatedConditionInput, 'operator'> & { operator: Trait['operators'][number] | null };

export const useTraits = () => useQuery(TraitsQuery);

export const takesList = ({ operator }: Condition) => operator === 'IS_ONE_OF' || operator === 'IS_NONE_OF';

export const valuesOf = (condition: Condition) =>
  (takesList(condition) ? condition.value.split(/[,，]/) : [condition.value])
    .map((each) => each.trim())
    .filter(Boolean);
