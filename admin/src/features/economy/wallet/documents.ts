import { graphql } from '../../../generated';
import type { PlayerWalletsQuery } from '../../../generated/graphql';

export type Wallet = PlayerWalletsQuery['page']['nodes'][number];

export const WalletsQuery = graphql(`
  query PlayerWallets($accountId: ID!) {
    page: wallets(accountId: $accountId, first: 200) {
      nodes {
        characterId
        currencyId
        amount
        refilled
        nextRefillAt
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

export const CeilingQuery = graphql(`
  query ViewerCeiling {
    viewer {
      grantCeiling
    }
  }
`);
