import { readerOver } from '../../core/database';
import type { Context } from '../../graphql/context';
import { partOf, type PlayerSnapshot } from '../../features/economy/snapshot';
import { adventureOf, adventurePart } from './snapshot-part';
import type { Adventure } from './types';
import { toAdventure } from './views';

export function adventureIn(snapshot: PlayerSnapshot, { release }: Context): Adventure {
  return toAdventure(release, partOf(snapshot, adventurePart));
}

export async function findAdventure({ services: { db }, release }: Context, id: string): Promise<Adventure | null> {
  if ((await db.client.account.count({ where: { id } })) === 0) return null;
  return toAdventure(release, await readerOver(db.client)(adventureOf(id)));
}
