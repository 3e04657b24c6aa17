import type { Point } from '../../../../../common/terrain';
import type { Drop, RefusalReason } from '../../../../../common/world/protocol';
import type { Retention } from '../../../core/background';
import { addTime, SECOND } from '../../../core/clock';
import { runCommand, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import { defineRead, defineWrite, inserts, Prisma, type Tx, type WorldDrop } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import type { Services } from '../../../core/services';
import { bagOf } from '../../../features/economy/bag';
import { LockedPlayer } from '../../../features/economy/player';
import type { Reward } from '../../../features/economy/rewards';
import { withWallets } from '../../../features/economy/wallet';
import { playerOf, type Pass } from '../entering/pass';
import { say } from '../messages';
import { WorldSettings } from '../settings/world-settings';

export const expiredDrops: Retention = { name: 'drops', table: 'WorldDrop', keptFor: 0, since: 'expiresAt' };

const newDrop = inserts('WorldDrop');
const takenDrop = defineWrite<string>((ids) => Prisma.sql`DELETE FROM "WorldDrop" WHERE id = ANY(${ids}::text[])`);
const dropWithId = defineRead(async (tx, ids: readonly string[]) => {
  const drops = await tx.sql<WorldDrop[]>`SELECT * FROM "WorldDrop" WHERE id = ANY(${ids}::text[])`;
  return ids.map((id) => drops.find((drop) => drop.id === id));
});

export function asLying({ id, x, y, itemId, currencyId, quantity, expiresAt }: WorldDrop, now: Date): Drop {
  return { id, x, y, itemId, currencyId, quantity, expiresInMs: expiresAt.getTime() - now.getTime() };
}

export async function dropsLying(reader: Tx, { characterId, mapId }: Pass, now: Date): Promise<Drop[]> {
  const drops = await reader.worldDrop.findMany({ where: { characterId, mapId, expiresAt: { gt: now } } });
  return drops.map((drop) => asLying(drop, now));
}

type Place = Point & Pick<WorldDrop, 'characterId' | 'monsterId' | 'mapId'>;

export function leaveOnGround({ write, release, now }: Command, place: Place, loot: Reward): WorldDrop[] {
  const { characterId, monsterId, mapId, x, y } = place;
  const expiresAt = addTime(now, release.settings(WorldSettings).dropSeconds * SECOND);
  const drops = [
    ...loot.items.map(({ itemId, quantity }) => ({ itemId, currencyId: null, quantity })),
    ...loot.currencies.map(({ currencyId, amount }) => ({ itemId: null, currencyId, quantity: amount })),
  ].map((what) => ({ id: newId(), characterId, monsterId, mapId, x, y, expiresAt, ...what }));
  for (const drop of drops) write(newDrop(drop));
  return drops;
}

async function takeDrop(command: Command, { characterId }: Pass, dropId: string): Promise<void> {
  const player = await LockedPlayer.own(command, characterId);
  const drop = await command.read(dropWithId(dropId));
  if (drop?.characterId !== characterId || drop.expiresAt <= command.now) throw new Refusal('NOT_FOUND', say('noDrop'));
  const { itemId, currencyId, quantity, monsterId } = drop;
  await player.reward(
    { items: itemId ? [{ itemId, quantity }] : [], currencies: currencyId ? [{ currencyId, amount: quantity }] : [] },
    { cause: 'KILL', subjectId: monsterId },
  );
  command.write(takenDrop(dropId));
}

/** Null once it is the player's. Whatever refuses it leaves it on the ground. */
export async function pickUp(services: Services, pass: Pass, dropId: string): Promise<RefusalReason | null> {
  const { accountId, characterId } = pass;
  const invocation = { action: 'pickUpDrop', actor: playerOf(pass), audited: false };
  const plan = withWallets(accountId, characterId, bagOf(characterId), dropWithId(dropId));
  try {
    await runCommand(services, invocation, (command) => takeDrop(command, pass, dropId), plan);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === 'BAG_FULL' ? 'BAG_FULL' : error.code === 'NOT_FOUND' ? 'NO_DROP' : 'UNAVAILABLE';
  }
}
