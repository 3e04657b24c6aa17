import { SECOND } from '../../../core/clock';
import type { Reactions } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { Consumable, StatusEffect } from '../../rpg';
import { say } from '../messages';
import { restoredAway, type Restoration, type SavedHero, type StatusRules } from '../rules';

declare module '../../../core/events' {
  interface EventMap {
    consumedInWorld: { seatId: string; restoration: Restoration };
  }
}

interface Played {
  seatId: string | null;
  leaseId: string | null;
  isOnMap: boolean | null;
  saved: SavedHero | null;
  itemsReadyAt: Record<string, number>;
}

/**
 * Once a character has been on a map the server owns its health and mana, so it plays out a consumable, and holds it
 * to its cooldown.
 */
export const consumeInWorld: Reactions['itemUsed'] = async (command, { player, itemId, quantity }) => {
  const { tx, content, release } = command;
  const now = command.now.getTime();
  const consumable = release.find(Consumable, itemId);
  if (!consumable) return;
  const { name, health, mana, statusId, cooldownSeconds } = consumable;
  if (health === 0 && mana === 0 && !statusId) return;
  const { id: characterId } = await player.character();
  const [played] = await tx.sql<Played[]>`
    SELECT "seatId", "leaseId", "heldUntil" > now() AS "isOnMap", saved, "itemsReadyAt"
    FROM "WorldPlayer" p LEFT JOIN "WorldRoom" USING ("leaseId") WHERE "characterId" = ${characterId} FOR UPDATE OF p`;
  if (!played) return;
  const { seatId, leaseId, isOnMap, saved } = played;

  if (saved?.health === 0) throw new Refusal('NOT_ALLOWED', say('reviveFirst', { name }));
  const waits = new Map(Object.entries(played.itemsReadyAt).filter(([, readyAt]) => readyAt > now));
  if (waits.has(itemId) || (cooldownSeconds > 0 && quantity > 1)) {
    throw new Refusal('NOT_ALLOWED', say('oneAtATime', { name, seconds: cooldownSeconds }));
  }
  const itemsReadyAt = Object.fromEntries(waits.set(itemId, now + cooldownSeconds * SECOND));
  const restoration = { health: health * quantity, mana: mana * quantity, statusId };
  const status = content.live.find(StatusEffect, statusId ?? '') as StatusRules | undefined;
  const restored = saved && !isOnMap ? toJson(restoredAway(saved, restoration, status, now)) : undefined;
  await tx.worldPlayer.update({ where: { characterId }, data: { itemsReadyAt, saved: restored ?? undefined } });
  // A room whose lease has run out may only be late, and then stores its own over this.
  if (seatId && leaseId) command.emit('consumedInWorld', { seatId, restoration });
};
