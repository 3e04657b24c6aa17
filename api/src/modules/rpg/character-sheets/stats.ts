import type { Content } from '../../../content';
import { fingerprintOf } from '../../../core/crypto';
import { Piece } from '../equipment';
import { GrowthTier } from '../growth';
import { CharacterLevel, combatPowerOf, CombatPowerWeights, levelRow, sumAttributes, type Attributes } from '../rules';
import type { CharacterSheet, HeldTier, Sheet, WornPiece } from './types';

/** All that a character's numbers depend on. */
export type Build = Pick<Sheet, 'equipment' | 'tiers'> & { level: number };

type Ladders = Map<string, { tier: number; total: Attributes }[]>;
const knownLadders = new WeakMap<Content, Ladders>();

/** Running totals, since a leaderboard asks for a million characters in a row. */
function laddersOf(content: Content): Ladders {
  let ladders = knownLadders.get(content);
  if (ladders) return ladders;
  ladders = new Map();
  for (const { lineId, tier, attributes } of content.all(GrowthTier)) {
    const ladder = ladders.get(lineId) ?? [];
    const below = ladder.at(-1);
    ladder.push({ tier, total: below ? sumAttributes([below.total, attributes]) : attributes });
    ladders.set(lineId, ladder);
  }
  knownLadders.set(content, ladders);
  return ladders;
}

function fromTiers(content: Content, { lineId, tier }: HeldTier): Attributes | undefined {
  return laddersOf(content)
    .get(lineId)
    ?.findLast((step) => step.tier <= tier)?.total;
}

/** A piece that has left the content, or moved to another slot, adds nothing. */
function fromPiece(content: Content, { slotId, itemId }: WornPiece): Attributes | null {
  const piece = content.find(Piece, itemId);
  return piece?.slotId === slotId ? piece.attributes : null;
}

/** The one source of a character's attributes and combat power. */
export function statsOf(
  content: Content,
  build: Build,
): Pick<CharacterSheet, 'attributes' | 'attributeSources' | 'combatPower'> {
  const attributeSources = {
    level: levelRow(content, build.level)?.attributes ?? sumAttributes([]),
    equipment: sumAttributes(build.equipment.flatMap((worn) => fromPiece(content, worn) ?? [])),
    growth: sumAttributes(build.tiers.flatMap((held) => fromTiers(content, held) ?? [])),
  };
  const attributes = sumAttributes(Object.values(attributeSources));
  return { attributes, attributeSources, combatPower: combatPowerOf(attributes, content.settings(CombatPowerWeights)) };
}

const knownFormulas = new WeakMap<Content, string>();

/** Covers all that `statsOf` reads and no more, so that a new name or price has nobody scored again. */
export function formulaOf(content: Content): string {
  const formula =
    knownFormulas.get(content) ??
    fingerprintOf([
      content.settings(CombatPowerWeights),
      content.all(CharacterLevel).map(({ level, attributes }) => [level, attributes]),
      content.all(Piece).flatMap(({ id, slotId, attributes }) => (slotId ? [[id, slotId, attributes]] : [])),
      [...laddersOf(content)],
    ]);
  knownFormulas.set(content, formula);
  return formula;
}
