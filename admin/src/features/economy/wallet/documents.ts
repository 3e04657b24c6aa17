import { graphql } from '../../../generated';
import type { PlayerWalletsQuery } from '../../../generated/graphql';

export type Wallet = PlayerWalletsQuery['page']['nodes'][number];

export const WalletsQuery = graphql(`
  query PlayerWallets($accountId: ID!, $after: String) {
    page: wallets(accountId: $accountId, first: 200, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        characterId
        currencyId
        amount
        opened
        published
      }
    }
  }
`);

export const CharactersQuery = graphql(`
  query LivingCharacters($accountId: ID!) {
    characters(filter: { accountId: $accountId, deleted: false }, first: 100) {
      nodes {
        id
        accountId
        name
      }
    }
  }
`);

export const BagQuery = graphql(`
  query CharacterBag($characterId: ID!, $after: String) {
    page: bagCells(characterId: $characterId, first: 100, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        slot
        itemId
        quantity
        published
      }
    }
  }
`);

export const CeilingQuery = graphql(`
  query ViewerCeiling {
    viewer {
      grantCeiling
    }
  }
`);
