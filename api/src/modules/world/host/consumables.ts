import { SECOND } from '../../../core/clock';
import type { Reactions } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { Consumable } from '../../rpg';
import { say } from '../messages';
import type { Restoration, SavedHero } from '../rules';

declare module '../../../core/events' {
  interface EventMap {
    consumedInWorld: { seatId: string; restoration: Restoration };
  }
}

interface OnMap {
  seatId: string;
  saved: SavedHero | null;
  itemsReadyAt: Record<string, number>;
}

/** On a map the server owns health and mana, so it plays out a consumable there, and holds it to its cooldown. */
export const consumeOnMap: Reactions['itemUsed'] = async (command, { player, itemId, quantity }) => {
  const { tx, now } = command;
  const consumable = command.content.live.find(Consumable, itemId);
  if (!consumable) return;
  const { name, health, mana, statusId, cooldownSeconds } = consumable;
  if (health === 0 && mana === 0 && !statusId) return;
  const { id: characterId } = await player.character();
  const [onMap] = await tx.sql<OnMap[]>`
    SELECT "seatId", saved, "itemsReadyAt" FROM "WorldPlayer" JOIN "WorldRoom" USING ("leaseId")
    WHERE "characterId" = ${characterId} AND "heldUntil" > now() AND "seatId" IS NOT NULL`;
  if (!onMap) return;

  if (onMap.saved?.health === 0) throw new Refusal('NOT_ALLOWED', say('reviveFirst', { name }));
  const waits = new Map(Object.entries(onMap.itemsReadyAt).filter(([, readyAt]) => readyAt > now.getTime()));
  if (waits.has(itemId) || (cooldownSeconds > 0 && quantity > 1)) {
    throw new Refusal('NOT_ALLOWED', say('oneAtATime', { name, seconds: cooldownSeconds }));
  }
  const itemsReadyAt = Object.fromEntries(waits.set(itemId, now.getTime() + cooldownSeconds * SECOND));
  await tx.worldPlayer.update({ where: { characterId }, data: { itemsReadyAt } });
  const restoration = { health: health * quantity, mana: mana * quantity, statusId };
  command.emit('consumedInWorld', { seatId: onMap.seatId, restoration });
};
