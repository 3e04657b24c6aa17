import type { Command } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { GrowthLine, GrowthTier, Outfit, Skill } from '../growth';
import type { Cause } from '../../../features/economy/wallet';
import { say } from '../messages';
import type { BuyArgs } from './game-types';
import { refuseShortfalls, shortfallsOf } from './requirements';
import { changeSheet, lockHero, replacing, type Hero } from './stored-sheet';
import type { CharacterSheet } from './types';

interface Priced {
  currencyId: string;
  price: number;
}

async function pay(
  command: Command,
  { player }: Hero,
  { currencyId, price }: Priced,
  { expectedPrice }: BuyArgs,
  why: Cause,
) {
  if ((expectedPrice ?? price) !== price) {
    throw new Refusal('PRICE_CHANGED', say('priceChanged', { price, expectedPrice }), { price });
  }
  await player.spend(currencyId, price, why);
}

export async function raiseSkill(
  command: Command,
  args: BuyArgs,
  skillId: string,
  step: 'learn' | 'upgrade',
): Promise<CharacterSheet> {
  const hero = await lockHero(command, args.characterId);
  const { name, classId, levels } = command.release.get(Skill, skillId);
  const { skills } = hero.sheet;
  const level = skills.find((known) => known.skillId === skillId)?.level ?? 0;
  if (step === 'learn' && level > 0) throw new Refusal('CONFLICT', say('skillKnown', { name }));
  if (step === 'upgrade' && level === 0) throw new Refusal('NOT_ALLOWED', say('learnFirst', { name }));

  const next = levels[level];
  if (!next) throw new Refusal('NOT_ALLOWED', say(level === 0 ? 'skillNotLearnable' : 'skillAtTop', { name }));
  refuseShortfalls(name, shortfallsOf(command.release, hero.character, { classId, requiredLevel: next.requiredLevel }));
  await pay(command, hero, next, args, { cause: 'SKILL', subjectId: skillId });
  return changeSheet(command, hero, { skills: replacing(skills, 'skillId', skillId, { skillId, level: level + 1 }) });
}

export function tierHeld({ sheet }: Hero, lineId: string): number {
  return sheet.tiers.find((held) => held.lineId === lineId)?.tier ?? 0;
}

export async function buyNextTier(command: Command, args: BuyArgs, lineId: string): Promise<CharacterSheet> {
  const { release } = command;
  const hero = await lockHero(command, args.characterId);
  const line = release.get(GrowthLine, lineId);
  const held = tierHeld(hero, lineId);
  const next = release.all(GrowthTier).find((row) => row.lineId === lineId && row.tier > held);
  if (!next) throw new Refusal('NOT_ALLOWED', say('noHigherTier', { name: line.name }));

  refuseShortfalls(next.name, shortfallsOf(release, hero.character, next));
  await pay(command, hero, next, args, { cause: 'TIER', subjectId: next.id });
  return changeSheet(command, hero, {
    tiers: replacing(hero.sheet.tiers, 'lineId', lineId, { lineId, tier: next.tier }),
  });
}

export async function buyOutfit(command: Command, args: BuyArgs, outfitId: string): Promise<CharacterSheet> {
  const hero = await lockHero(command, args.characterId);
  const outfit = command.release.get(Outfit, outfitId);
  const owned = hero.sheet.ownedOutfitIds;
  if (owned.includes(outfitId)) throw new Refusal('CONFLICT', say('outfitOwned', { name: outfit.name }));

  refuseShortfalls(outfit.name, shortfallsOf(command.release, hero.character, outfit));
  await pay(command, hero, outfit, args, { cause: 'OUTFIT', subjectId: outfitId });
  return changeSheet(command, hero, { ownedOutfitIds: [...owned, outfitId] });
}

export async function wearOutfit(
  command: Command,
  characterId: string,
  outfitId: string | null,
): Promise<CharacterSheet> {
  const hero = await lockHero(command, characterId);
  if (outfitId !== null) {
    const outfit = command.release.get(Outfit, outfitId);
    if (outfit.price > 0 && !hero.sheet.ownedOutfitIds.includes(outfitId)) {
      throw new Refusal('NOT_ALLOWED', say('buyFirst', { name: outfit.name }));
    }
    refuseShortfalls(outfit.name, shortfallsOf(command.release, hero.character, outfit));
  }
  return changeSheet(command, hero, { outfitId });
}
