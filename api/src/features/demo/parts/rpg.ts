import type { Content } from '../../../content';
import { insertRows, type Prisma } from '../../../core/database';
import { Piece } from '../../equipment';
import { GrowthTier, Skill } from '../../growth';
import { levelUp } from '../../rpg';
import { Monster, StarterKit } from '../../world';
import type { Dice } from '../dice';
import type { DemoCharacter, DemoPart } from '../part';

interface Hero {
  character: DemoCharacter;
  release: Content;
  level: number;
  experience: number;
  kills: number;
}

/** What a character of its level might have gathered. None of it was paid for. */
function sheetOf({ character, release, level }: Hero, dice: Dice) {
  const suits = ({ classId, genderId }: { classId: string | null; genderId?: string | null }) =>
    [null, character.classId].includes(classId) && [undefined, null, character.genderId].includes(genderId);
  const wearable = release
    .all(Piece)
    .filter((piece) => piece.slotId && suits(piece) && (piece.requiredLevel ?? 1) <= level);
  const equipment = [...new Set(wearable.map(({ slotId }) => slotId))].sort().flatMap((slotId) => {
    const pieces = wearable.filter((piece) => piece.slotId === slotId);
    const highest = Math.max(...pieces.map(({ requiredLevel }) => requiredLevel ?? 1));
    const { id: itemId } = dice.pick(pieces.filter(({ requiredLevel }) => (requiredLevel ?? 1) === highest));
    return dice.chance(0.5 + level / 20) ? [{ slotId, itemId }] : [];
  });
  const skills = release.all(Skill).flatMap((skill) => {
    const within = suits(skill) ? skill.levels.filter(({ requiredLevel }) => requiredLevel <= level).length : 0;
    return within > 0 ? [{ skillId: skill.id, level: dice.between(1, within) }] : [];
  });
  const reached = Math.floor(level * (0.2 + 0.6 * dice.next()));
  const held = release.all(GrowthTier).filter(({ tier, requiredLevel }) => tier <= reached && requiredLevel <= level);
  const tiers = [...new Map(held.map(({ lineId, tier }) => [lineId, { lineId, tier }])).values()];
  const lists: Record<'equipment' | 'skills' | 'tiers', Prisma.InputJsonValue> = { equipment, skills, tiers };
  return { characterId: character.id, ...lists, ownedOutfitIds: [] };
}

export const rpgPart: DemoPart = {
  module: 'rpg',
  begin({ dice }) {
    const heroes = new Map<string, Hero>();
    return {
      play({ player: { character, skill }, release }) {
        if (!character) return;
        const hero = heroes.get(character.id) ?? { character, release, level: 1, experience: 0, kills: 0 };
        const prey = release.all(Monster).findLast(({ level, boss }) => !boss && level <= hero.level);
        const kills = Math.round(dice.between(10, 120) * skill);
        const grown = levelUp(release, hero.level, hero.experience + kills * (prey?.experience ?? 0));
        heroes.set(character.id, { ...hero, ...grown, release, kills: hero.kills + kills });
      },
      async store(tx) {
        const all = [...heroes.values()];
        const progress = all.map(({ character: { id }, release, level, experience, kills }) => {
          const mapId = release.settings(StarterKit).mapId;
          return { id, level, experience, kills, mapId };
        });
        await tx.$executeRaw`
          UPDATE "Character" c SET (level, experience, kills, "mapId") = (p.level, p.experience, p.kills, p."mapId")
          FROM jsonb_populate_recordset(NULL::"Character", ${JSON.stringify(progress)}::jsonb) p WHERE p.id = c.id`;
        await insertRows(
          tx,
          'CharacterSheet',
          all.map((hero) => sheetOf(hero, dice)),
        );
      },
    };
  },
};
