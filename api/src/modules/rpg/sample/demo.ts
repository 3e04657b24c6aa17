import type { Release } from '../../../content';
import type { Character, Tx } from '../../../core/database';
import type { DemoPart } from '../../demo-part';
import type { Dice } from '../../../core/dice';
import { seededDice } from '../../dice';
import { shortfallsOf } from '../character-sheets';
import { Piece } from '../equipment';
import { GrowthTier } from '../growth';
import { GameMap, Monster, StarterKit } from '../maps';
import { levelUp } from '../rules';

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
    const [classId, genderId] = ['classes', 'genders'].map((plural) => dice.pick(release.rows(plural)).id);
    return { id, mapId: map?.id, classId, genderId, ...progress };
  });
  await tx.exec`
    UPDATE "Character" c SET (level, experience, kills, "mapId", "classId", "genderId") =
      (r.level, r.experience, r.kills, r."mapId", r."classId", r."genderId")
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      AS r(id text, level int, experience bigint, kills bigint, "mapId" text, "classId" text, "genderId" text)
    WHERE c.id = r.id`;
  const characters = await tx.character.findMany({ orderBy: { id: 'asc' } });
  await tx.characterSheet.createMany({
    data: characters.flatMap((character) => {
      const career = careers.get(character.id);
      return career ? [dress(dice, character, career)] : [];
    }),
  });
}

/** Classes, levels, kills, equipment and tiers, so that the leaderboards have something to rank. It moves no currency. */
export const heroesDemo: DemoPart = {
  begin() {
    const dice = seededDice(SEED);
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
