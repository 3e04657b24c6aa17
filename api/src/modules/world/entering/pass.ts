import type { Actor } from '../../../core/actor';

/** What a ticket that has been used entitles to. */
export interface Pass {
  /** Names this one stay of a character on a map. */
  seatId: string;
  accountId: string;
  characterId: string;
  mapId: string;
  tokenVersion: number;
  tokenExpiresAt: string;
}

/** The player as they were signed in, so that a command refuses them after a kick. */
export function playerOf({ accountId: id, tokenVersion, tokenExpiresAt }: Pass): Actor {
  const token = { version: tokenVersion, expiresAt: new Date(tokenExpiresAt) };
  return { kind: 'PLAYER', id, name: id, permissions: new Set(), token };
}
