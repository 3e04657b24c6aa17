import type { Seed } from '../../../content';
import type { JsonObject } from '../../../core/json';
import { idOf, pictured, upTo } from './parts';

const TOP_LEVEL = 60;
const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

const characterLevels = upTo(TOP_LEVEL).map((level) => ({
  id: `level-${level}`,
  level,
  experienceToNext: level < TOP_LEVEL ? 80 * level + 20 * level ** 2 : null,
  attributes: {
    ...{ health: 80 + 20 * level, mana: 30 + 10 * level, attack: 7 + 3 * level, defence: 3 + 2 * level },
    ...{ accuracy: 4 + level, evasion: level, critical: Math.floor(level / 5), healthRecovery: Math.ceil(level / 4) },
  },
}));

/** Each of the `stages` names an equal run of tiers. */
function tiers(lineId: string, count: number, stages: string, terms: (tier: number) => JsonObject) {
  const names = stages.split(' ');
  const perStage = Math.ceil(count / names.length);
  return upTo(count).map((tier) => ({
    id: `${lineId}-${tier}`,
    name: `${names[Math.floor((tier - 1) / perStage)]} ${NUMERALS[(tier - 1) % perStage]}`,
    ...{ lineId, tier, ...terms(tier) },
  }));
}

const growthTiers = [
  ...tiers('war-soul', 37, 'Spark Ember Flame Blaze Beacon Comet Star Sun', (tier) => ({
    ...{ currencyId: 'gold', price: 50 * tier + 10 * tier ** 2, requiredLevel: tier },
    attributes: { attack: 2 + tier, critical: Math.floor(tier / 4) },
  })),
  ...tiers('title', 34, 'Reader Copyist Scholar Lecturer Curator Sage Laureate', (tier) => ({
    ...{ currencyId: 'ingots', price: 5 * tier },
    attributes: { health: 15 * tier, mana: 5 * tier },
  })),
  ...tiers('rank', 100, 'Recruit Lookout Courier Ranger Warden Ensign Captain Commander Marshal Castellan', (tier) => ({
    ...{ currencyId: 'silver', price: 30 * tier ** 2 },
    attributes: { defence: 1 + Math.floor(tier / 5), health: 10 },
  })),
];

function skill(name: string, classId: string | null, level: number, description: string, status?: string) {
  return {
    ...pictured(name, `skill-${classId ?? 'common'}`, description),
    ...{ classId, manaCost: 4 + level, cooldownSeconds: 2 + level / 5, statusId: status ? idOf(status) : null },
    levels: upTo(5).map((step) => ({
      ...{ requiredLevel: level + 5 * (step - 1), currencyId: 'gold', price: 20 * level * step },
      power: 1 + step / 4,
    })),
  };
}

const status = (name: string, effect: JsonObject) => ({
  ...pictured(name, effect.harmful ? 'status-harm' : 'status-help'),
  ...effect,
});

export const growth: Seed = {
  characterLevels,
  growthTiers,
  growthLines: [
    { ...pictured('War Soul', 'line-war-soul', 'Sharpens every blow, and opens the deeper maps.'), sortOrder: 10 },
    { ...pictured('Title', 'line-title', 'What the library calls you.'), sortOrder: 20 },
    { ...pictured('Rank', 'line-rank', 'Your place in the watch.'), sortOrder: 30 },
  ],
  statuses: [
    status('Smudged', { harmful: true, healthPerSecond: -4, durationSeconds: 6, maxStacks: 3 }),
    status('Tongue-tied', { harmful: true, speedMultiplier: 0.5, durationSeconds: 4 }),
    status('Mending', { healthPerSecond: 8, durationSeconds: 10 }),
    status('Tailwind', { speedMultiplier: 1.4, durationSeconds: 15 }),
  ],
  skills: [
    skill('Firm Strike', null, 1, 'A plain blow, well aimed.'),
    skill('Second Wind', null, 3, 'Catch your breath and mend.', 'Mending'),
    skill('Ink Bolt', 'scribe', 1, 'Flings ink that keeps stinging.', 'Smudged'),
    skill('Full Stop', 'scribe', 12, 'Halts a foe in mid-sentence.', 'Tongue-tied'),
    skill('Shield Bash', 'sentinel', 1, 'Leaves a foe lost for words.', 'Tongue-tied'),
    skill('Closing Argument', 'sentinel', 12, 'One heavy swing at everything near.'),
    skill('Quick Quip', 'wanderer', 1, 'Two arrows before the reply.'),
    skill('Shortcut', 'wanderer', 12, 'Be somewhere else, soon.', 'Tailwind'),
    { ...pictured('Blot', 'skill-monster', 'A spray of old ink.'), cooldownSeconds: 6, statusId: 'smudged' },
    { ...pictured('Hush', 'skill-monster', 'A silence that clings.'), cooldownSeconds: 12, statusId: 'tongue-tied' },
  ],
  outfits: [
    { ...pictured('Travelling Cloak', 'outfit-cloak'), currencyId: 'gold', price: 0 },
    { ...pictured('Festival Coat', 'outfit-coat'), currencyId: 'gold', price: 80 },
    { ...pictured('Midnight Gown', 'outfit-gown'), currencyId: 'ingots', price: 20, genderId: 'female' },
    { ...pictured('Laureate Robes', 'outfit-robes'), currencyId: 'ingots', price: 60, requiredLevel: 30 },
  ],
};
