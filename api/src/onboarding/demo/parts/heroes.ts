import type { Release } from '../../../content';
import type { Character, Tx } from '../../../core/database';
import { Piece } from '../../../modules/rpg/equipment';
import { GrowthTier } from '../../../modules/rpg/growth';
import { levelUp } from '../../../modules/rpg/rules';
import { shortfallsOf } from '../../../modules/rpg/character-sheets';
import { GameMap, Monster, StarterKit } from '../../../modules/rpg/maps';
import { Dice } from '../dice';
import type { DemoPart } from '../part';

const SEED = 11;

interface Career {
  release: Release;
  level: number;
  experience: number;
  kills: number;
}

/** In each slot, one of the strongest bases that the character may wear. */
function dress(dice: Dice, character: Character, { release, level }: Career) {
  const grown = { ...character, level };
  const wearable = release
    .all(Piece)
    .filter((piece) => piece.slotId && shortfallsOf(release, grown, piece).length === 0);
  const best = Math.max(...wearable.map(({ requiredLevel }) => requiredLevel ?? 1));
  const equipment = [...new Set(wearable.map(({ slotId }) => slotId))].sort().flatMap((slotId) => {
    const pieces = wearable.filter((piece) => piece.slotId === slotId && piece.requiredLevel === best);
    return pieces.length > 0 ? [{ slotId, itemId: dice.pick(pieces).id }] : [];
  });
  const skills = release.settings(StarterKit).skillIds.map((skillId) => ({ skillId, level: 1 }));
  const reached = dice.between(0, level);
  const held = release.all(GrowthTier).filter(({ tier, requiredLevel }) => tier <= reached && requiredLevel <= level);
  const tiers = [...new Map(held.map(({ lineId, tier }) => [lineId, { lineId, tier }])).values()];
  return { characterId: character.id, equipment, skills, tiers, ownedOutfitIds: [] };
}

async function storeCareers(tx: Tx, dice: Dice, careers: Map<string, Career>): Promise<void> {
  const rows = [...careers].map(([id, { release, ...progress }]) => {
    const map = release
      .all(GameMap)
      .findLast(({ requiredLevel, requiredTierId }) => requiredLevel <= progress.level && !requiredTierId);
    return { id, mapId: map?.id, ...progress };
  });
  await tx.$executeRaw`
    UPDATE "Character" c SET (level, experience, kills, "mapId") = (r.level, r.experience, r.kills, r."mapId")
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS r(id text, level int, experience bigint, kills bigint, "mapId" text)
    WHERE c.id = r.id`;
  const characters = await tx.character.findMany({ orderBy: { id: 'asc' } });
  await tx.characterSheet.createMany({
    data: characters.flatMap((character) => {
      const career = careers.get(character.id);
      return career ? [dress(dice, character, career)] : [];
    }),
  });
}

/** Levels, kills, equipment and tiers, so that the leaderboards have something to rank. It moves no currency. */
export const heroesPart: DemoPart = {
  module: 'rpg',
  begin() {
    const dice = new Dice(SEED);
    const careers = new Map<string, Career>();
    return {
      play({ character, release }) {
        if (!character) return;
        const { level, experience, kills } = careers.get(character.id) ?? { level: 1, experience: 0, kills: 0 };
        const prey = release.all(Monster).findLast((monster) => !monster.boss && monster.level <= level);
        const slain = dice.between(5, 120);
        const reached = levelUp(release, level, experience + slain * (prey?.experience ?? 0));
        careers.set(character.id, { release, ...reached, kills: kills + slain });
      },
      store: (tx) => storeCareers(tx, dice, careers),
    };
  },
};
