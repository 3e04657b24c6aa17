import { Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';
import { Item } from '../../../features/economy/bag';
import { Currency } from '../../../features/economy/wallet';
import { GameMap, Monster } from '../../rpg';
import { profilesOf, readStandings } from '../host/standing';
import type { SavedFoe, SavedHero } from '../rules';
import type { WorldMap, WorldMapDrop, WorldMapMonster, WorldMapPlayer, WorldMapView } from './types';

const MOST_DROPS = 500;

/** From the rooms' checkpoints, so every process gives the same answer and no room is disturbed. */
async function playersWhere(
  services: Services,
  condition: Prisma.Sql,
): Promise<(WorldMapPlayer & { mapId: string })[]> {
  const { client } = services.db;
  const present = await client.sql<{ characterId: string; accountId: string; saved: SavedHero }[]>`
    SELECT "characterId", "accountId", saved FROM "WorldPlayer" JOIN "WorldRoom" USING ("leaseId")
    WHERE "heldUntil" > now() AND saved ->> 'mapId' = "mapId" AND ${condition}`;
  const characterIds = present.map(({ characterId }) => characterId);
  const standings = await readStandings(client, characterIds);
  const profiles = await profilesOf(services, standings);
  const players = present.flatMap(({ characterId, accountId, saved: { mapId, x, y, health } }) => {
    const standing = standings.get(characterId);
    if (!standing) return [];
    const { name, level, guildName, partyId = null } = standing;
    const maxHealth = Math.max(1, profiles.get(characterId)?.attributes.health ?? 0);
    return { characterId, accountId, mapId, name, level, guildName, partyId, x, y, health, maxHealth };
  });
  return players.sort((a, b) => a.name.localeCompare(b.name) || a.characterId.localeCompare(b.characterId));
}

export async function listMaps(services: Services): Promise<WorldMap[]> {
  const everybody = await playersWhere(services, Prisma.sql`true`);
  return services.content.live.all(GameMap).map(({ id, name, iconUrl }) => {
    const players = everybody.filter(({ mapId }) => mapId === id);
    return { id, name, iconUrl, players, playerCount: players.length };
  });
}

function monstersOf({ content }: Services, foes: SavedFoe[]): WorldMapMonster[] {
  return foes.flatMap((foe) => {
    const monster = content.live.find(Monster, foe.monsterId);
    return monster && foe.health > 0 ? { ...foe, name: monster.name, iconUrl: monster.iconUrl } : [];
  });
}

async function dropsOn({ db, clock, content }: Services, mapId: string): Promise<WorldMapDrop[]> {
  const where = { mapId, expiresAt: { gt: clock.now() } };
  const drops = await db.client.worldDrop.findMany({ where, orderBy: { expiresAt: 'desc' }, take: MOST_DROPS });
  return drops.map((drop) => {
    const id = drop.itemId ?? drop.currencyId ?? '';
    return { ...drop, name: (drop.itemId ? content.live.find(Item, id) : content.live.find(Currency, id))?.name ?? id };
  });
}

export async function viewMap(services: Services, id: string): Promise<WorldMapView | null> {
  const map = services.content.live.find(GameMap, id);
  if (!map) return null;
  const [room] = await services.db.client.sql<{ foes: SavedFoe[]; slowTickMs: number }[]>`
    SELECT foes, "slowTickMs" FROM "WorldRoom" WHERE "mapId" = ${id} AND "heldUntil" > now()`;
  const players = await playersWhere(services, Prisma.sql`"mapId" = ${id}`);
  const { name, iconUrl, imageUrl, width, height, blockedAreas } = map;
  return {
    ...{ id, name, iconUrl, imageUrl, width, height, blockedAreas, players, playerCount: players.length },
    running: room !== undefined,
    slowTickMs: room?.slowTickMs ?? null,
    monsters: monstersOf(services, room?.foes ?? []),
    drops: await dropsOn(services, id),
  };
}
