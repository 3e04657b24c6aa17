import { graphql } from '../../../generated';
import type { LiveMapQuery } from '../../../generated/graphql';

export const WorldQuery = graphql(`
  query LiveWorld {
    worldMaps {
      id
      name
      iconUrl
      playerCount
      players {
        characterId
        accountId
        name
      }
    }
  }
`);

export const MapQuery = graphql(`
  query LiveMap($id: ID!) {
    worldMap(id: $id) {
      id
      name
      running
      imageUrl
      width
      height
      blockedAreas {
        x
        y
        width
        height
      }
      players {
        characterId
        accountId
        name
        level
        guildName
        partyId
        x
        y
        health
        maxHealth
      }
      monsters {
        id
        monsterId
        name
        iconUrl
        x
        y
        health
        maxHealth
      }
      drops {
        id
        name
        quantity
        x
        y
      }
    }
  }
`);

export type LiveMap = NonNullable<LiveMapQuery['worldMap']>;
export type LivePlayer = LiveMap['players'][number];
