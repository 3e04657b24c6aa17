import type { Seed } from '../../../content';
import type { JsonObject } from '../../../core/json';
import { pictured, reward } from './parts';

const kills = (target: number, monsterId: string | null = null) => ({ kind: 'KILLS', target, monsterId });
const items = (target: number, itemId: string) => ({ kind: 'ITEMS', target, itemId });

type Step = [
  name: string,
  description: string,
  npc: string,
  level: number,
  objectives: JsonObject[],
  reward: JsonObject,
];

const STORY: Step[] = [
  [
    'Spilt Ink',
    'Mop up three Ink Blots.',
    'archivist',
    1,
    [kills(3, 'ink-blot')],
    reward({ gold: 30 }, { 'red-tonic': 3 }),
  ],
  [
    'First Aid',
    'Bring the Bookbinder two Red Tonics.',
    'bookbinder',
    1,
    [items(2, 'red-tonic')],
    reward({ silver: 150 }, { 'copper-boots.fine.noon': 1 }),
  ],
  [
    'Holes in the Story',
    'Stop the moths, and grow up a little.',
    'archivist',
    3,
    [kills(8, 'paper-moth'), { kind: 'LEVEL', target: 5 }],
    reward({ gold: 120 }),
  ],
  [
    'A Clean Page',
    'Wipe out the Great Smudge.',
    'archivist',
    8,
    [kills(1, 'great-smudge')],
    reward({ ingots: 10 }, { 'steel-jerkin.fine.dawn': 1 }),
  ],
  [
    'Into the Small Print',
    'Thin out the forest.',
    'forester',
    13,
    [kills(10, 'sap-blot'), kills(10, 'bark-moth')],
    reward({ gold: 600 }),
  ],
  ['Corrections', 'Put Old Errata right.', 'forester', 20, [kills(1, 'old-errata')], reward({ ingots: 25 })],
  [
    'The Fare',
    'Prove that you can cross.',
    'ferryman',
    25,
    [{ kind: 'COMBAT_POWER', target: 2000 }],
    reward({ silver: 5000 }),
  ],
  [
    'No More Riddles',
    'Answer the Mire Sphinx for good.',
    'ferryman',
    32,
    [kills(1, 'mire-sphinx')],
    reward({ ingots: 50 }, { 'amber-ring.fabled.dusk': 1 }),
  ],
];

const FEATS: [name: string, description: string, condition: JsonObject, reward: JsonObject, hidden?: true][] = [
  ['First Blot', 'Defeat a monster.', kills(1), reward({ gold: 10 }, { 'study-notes': 1 })],
  ['Proofreader', 'Defeat 100 monsters.', kills(100), reward({ gold: 200 })],
  ['Editor in Chief', 'Defeat 5,000 monsters.', kills(5000), reward({ ingots: 100 })],
  ['Errand Runner', 'Turn in two quests.', { kind: 'QUESTS', target: 2 }, reward({ silver: 300 })],
  ['Well Read', 'Reach level 10.', { kind: 'LEVEL', target: 10 }, reward({ ingots: 5 })],
  ['The End', 'Reach level 60.', { kind: 'LEVEL', target: 60 }, reward({ ingots: 200 })],
  ['Weighty Tome', 'Reach a combat power of 1,000.', { kind: 'COMBAT_POWER', target: 1000 }, reward({ gold: 500 })],
  ['Just in Case', 'Carry 25 Red Tonics at once.', items(25, 'red-tonic'), reward({}, { 'silver-purse': 2 }), true],
  ['Lights Out', 'Defeat 13 Paper Moths.', kills(13, 'paper-moth'), reward({ ingots: 3 }), true],
];

const quests = STORY.map(([name, description, npc, requiredLevel, objectives, reward]) => ({
  ...pictured(name, 'notes', description),
  ...{
    npcId: `the-${npc}`,
    requiredLevel,
    objectives,
    reward,
    experience: 60 * requiredLevel + 5 * requiredLevel ** 2,
  },
}));

export const goals: Seed = {
  quests: quests.map((quest, index) => ({ ...quest, previousQuestId: quests[index - 1]?.id ?? null })),
  achievements: FEATS.map(([name, description, condition, reward, hidden = false], index) => ({
    ...pictured(name, 'line-title', description),
    ...{ condition, reward, hidden, sortOrder: 10 * (index + 1) },
  })),
};
