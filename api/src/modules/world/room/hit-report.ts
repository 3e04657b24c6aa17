import { getMessageBytes, Protocol } from '@colyseus/core';
import { distance } from '../../../../../common/world/geometry';
import type { Arena, Hero } from '../rules';

const HEADER = Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'hits'));
/** MessagePack's marker of a list whose length follows in four bytes. */
const LIST = 0xdd;

/** One tick's hits. Each is encoded once, however many players are told of it. */
export class HitReport {
  private readonly hits: (Arena['hits'][number] & { bytes: Buffer })[];
  private readonly range: number;

  constructor(arena: Arena) {
    this.range = arena.rules.settings.hitSightRange;
    this.hits = arena.hits.splice(0).map((each) => ({
      ...each,
      bytes: Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'hits', each.hit).subarray(HEADER.length)),
    }));
  }

  /** The message `hits` for this player, unless there is nothing to tell. */
  messageFor(hero: Hero): Buffer | undefined {
    const { blockedIds } = hero.profile;
    const seen = this.hits.filter(
      ({ at, hit }) =>
        distance(hero, at) <= this.range && !blockedIds.includes(hit.sourceId) && !blockedIds.includes(hit.targetId),
    );
    if (seen.length === 0) return undefined;
    const list = Buffer.alloc(5, LIST);
    list.writeUInt32BE(seen.length, 1);
    return Buffer.concat([HEADER, list, ...seen.map(({ bytes }) => bytes)]);
  }
}
