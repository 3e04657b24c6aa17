import type { Retention } from '../../../core/background';
import { addTime, SECOND } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newId, newToken, sha256 } from '../../../core/crypto';
import type { WorldTicket } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import type { Services } from '../../../core/services';
import { Holder } from '../../../features/players/characters';
import { enterMap, GameMap, StarterKit } from '../../rpg';
import { say } from '../messages';
import { WorldSettings } from '../settings/world-settings';
import type { Pass } from './pass';

export const expiredTickets: Retention = { name: 'tickets', table: 'WorldTicket', keptFor: 0, since: 'expiresAt' };

async function usualMap(command: Command, characterId: string): Promise<string> {
  const { release } = command;
  const character = await (await Holder.own(command, characterId)).character();
  const choices = [character.mapId, release.settings(StarterKit).mapId, release.all(GameMap)[0]?.id];
  const mapId = choices.find((id) => id && release.find(GameMap, id));
  if (!mapId) throw new Refusal('NOT_ALLOWED', say('noMaps'));
  return mapId;
}

/** A map is shared, so a tester too is judged by the live release. */
export async function issueTicket(asked: Command, characterId: string, askedMapId?: string | null): Promise<string> {
  const command = { ...asked, release: asked.content.live };
  const { tx, now, release, actor } = command;
  const mapId = askedMapId ?? (await usualMap(command, characterId));
  await enterMap(command, characterId, mapId);

  const ticket = newToken('cwt');
  const { version: tokenVersion = -1, expiresAt: tokenExpiresAt = now } = actor.token ?? {};
  const expiresAt = addTime(now, release.settings(WorldSettings).ticketSeconds * SECOND);
  await tx.worldTicket.create({
    data: { id: sha256(ticket), accountId: actor.id, characterId, mapId, tokenVersion, tokenExpiresAt, expiresAt },
  });
  return ticket;
}

/** Deleting it is what uses it, so of all processes only one can. */
export async function useTicket({ db, clock }: Services, ticket: string): Promise<Pass | undefined> {
  const [used] = await db.client.sql<WorldTicket[]>`DELETE FROM "WorldTicket" WHERE id = ${sha256(ticket)} RETURNING *`;
  if (!used || used.expiresAt <= clock.now()) return undefined;
  const { accountId, characterId, mapId, tokenVersion, tokenExpiresAt } = used;
  return { seatId: newId(), accountId, characterId, mapId, tokenVersion, tokenExpiresAt: tokenExpiresAt.toISOString() };
}
