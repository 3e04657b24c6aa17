import type { LeaveReason } from '../../../../../common/world/protocol';
import type { Account, Character, Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import { isBanned } from '../../../features/players/accounts';
import type { Caller } from '../../../graphql/context';
import { Skill, statsOf, type Sheet } from '../../rpg';
import type { Pass } from '../entering/pass';
import { partyIdsOf } from '../parties';
import type { Profile } from '../rules';

/** All that the database says of a character on a map. */
export type Standing = Pick<Character, 'id' | 'accountId' | 'name' | 'level' | 'classId' | 'genderId'> &
  Pick<Account, 'tokenVersion' | 'bannedAt' | 'bannedUntil' | 'banReason'> & {
    sheet: Sheet | null;
    guildId: string | null;
    guildName: string | null;
    partyId?: string;
    seatId: string | null;
    blockedIds: string[];
  };

/** Deleted characters are left out. */
export async function readStandings(reader: Tx, characterIds: string[]): Promise<Map<string, Standing>> {
  const standings = await reader.sql<Standing[]>`
    SELECT c.id, c."accountId", c.name, c.level, c."classId", c."genderId", "tokenVersion", "bannedAt", "bannedUntil", "banReason",
      to_jsonb(s) AS sheet, g.id AS "guildId", g.name AS "guildName", p."seatId",
      ARRAY(SELECT "otherId" FROM "Tie" WHERE "characterId" = c.id AND kind = 'BLOCK' ORDER BY 1) AS "blockedIds"
    FROM "Character" c JOIN "Account" a ON a.id = c."accountId"
    LEFT JOIN "WorldPlayer" p ON p."characterId" = c.id
    LEFT JOIN "CharacterSheet" s ON s."characterId" = c.id
    LEFT JOIN "GuildMember" m ON m."characterId" = c.id LEFT JOIN "Guild" g ON g.id = m."guildId"
    WHERE c.id = ANY(${characterIds}::text[]) AND c."deletedAt" IS NULL`;
  const partyIds = await partyIdsOf(reader, characterIds);
  return new Map(standings.map((standing) => [standing.id, { ...standing, partyId: partyIds.get(standing.id) }]));
}

/** Its attributes are those of its sheet, as its player is served. Skills are played from the live release. */
export async function profileOf({ content, audiences }: Services, standing: Standing): Promise<Profile> {
  const { id, name, level, classId, genderId, guildId, guildName, partyId, blockedIds } = standing;
  const { equipment = [], tiers = [], skills = [], outfitId } = standing.sheet ?? {};
  return {
    characterId: id,
    look: {
      ...{ name, level, classId: classId ?? '', genderId: genderId ?? '', outfitId: outfitId ?? '' },
      ...{ guildId: guildId ?? '', guildName: guildName ?? '', partyId: partyId ?? '' },
    },
    attributes: statsOf(await audiences.serve(standing.accountId), { level, equipment, tiers }).attributes,
    skills: skills.filter(({ skillId }) => content.live.find(Skill, skillId)),
    blockedIds,
  };
}

/** By character. All at once, so that the players' segments are read together. */
export async function profilesOf(services: Services, standings: Map<string, Standing>): Promise<Map<string, Profile>> {
  const profiles = await Promise.all([...standings.values()].map((standing) => profileOf(services, standing)));
  return new Map(profiles.map((profile) => [profile.characterId, profile]));
}

/** It names no version: that was judged with the ticket. */
const ANY_CLIENT: Caller = {
  requestId: '',
  address: '',
  header: () => undefined,
  cookie: () => undefined,
  setCookie: () => undefined,
};

/** Why the player may not stay, as far as memory and the clock tell. */
export function timeIsUp({ gate, clock }: Services, pass: Pass): LeaveReason | undefined {
  if (gate?.(ANY_CLIENT, pass.accountId)) return 'MAINTENANCE';
  return new Date(pass.tokenExpiresAt) <= clock.now() ? 'KICKED' : undefined;
}

export function objectionTo(services: Services, pass: Pass, standing: Standing | undefined): LeaveReason | undefined {
  if (!standing) return 'GONE';
  if (isBanned(standing, services.clock.now())) return 'BANNED';
  return standing.tokenVersion === pass.tokenVersion ? timeIsUp(services, pass) : 'KICKED';
}
