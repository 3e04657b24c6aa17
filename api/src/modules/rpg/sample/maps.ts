import type { Seed } from '../../../content';
import { groundOf, npcs } from './grounds';
import { idOf, named, pictured } from './parts';

/** Each has three common monsters, four levels apart, and a boss. */
const REGIONS = [
  {
    name: 'Margin Meadows',
    level: 1,
    material: 'copper',
    monsters: ['Ink Blot', 'Paper Moth', 'Comma Sprite', 'Great Smudge'],
  },
  {
    name: 'Footnote Forest',
    level: 13,
    material: 'steel',
    monsters: ['Sap Blot', 'Bark Moth', 'Thorn Sprite', 'Old Errata'],
  },
  {
    name: 'Riddle Marsh',
    level: 25,
    material: 'jade',
    monsters: ['Bog Blot', 'Mist Moth', 'Reed Sprite', 'Mire Sphinx'],
  },
  {
    name: 'Palimpsest Dunes',
    level: 37,
    material: 'amber',
    monsters: ['Tar Blot', 'Dust Moth', 'Glass Sprite', 'Sand Eraser'],
  },
  {
    name: 'Silent Spire',
    level: 49,
    material: 'starlit',
    monsters: ['Void Blot', 'Moon Moth', 'Echo Sprite', 'Last Word'],
  },
];
type Region = (typeof REGIONS)[number];

const SHAPES = ['blot', 'moth', 'sprite', 'boss'];
const NOUNS = ['quill', 'blade', 'bow', 'helm', 'jerkin', 'boots', 'ring'];

function monstersOf({ level: first, material, monsters }: Region) {
  return monsters.map((name, index) => {
    const boss = SHAPES[index] === 'boss';
    const level = first + (boss ? 11 : 4 * index);
    const might = boss ? 10 : 1;
    return {
      ...pictured(name, `${material}-${SHAPES[index]}`),
      ...{ level, boss, experience: (10 + 10 * level) * might, skillIds: boss ? ['blot', 'hush'] : ['blot'] },
      attributes: { health: (30 + 25 * level) * might, attack: (boss ? 8 : 4) * level + 4, defence: 2 * level },
      dropTableId: `${material}-${boss ? 'hoard' : 'finds'}`,
      ...{ minRolls: boss ? 3 : 1, maxRolls: boss ? 5 : 2 },
    };
  });
}

function dropTablesOf({ name, level, material }: Region) {
  const money = (currencyId: string, weight: number, least: number) => ({
    currencyId,
    weight,
    minQuantity: least,
    maxQuantity: 3 * least,
  });
  const pieces = (affixes: string, weight: number, chance: number) =>
    NOUNS.map((noun) => ({ itemId: `${material}-${noun}.${affixes}`, weight, chance }));
  return [
    {
      ...{ id: `${material}-finds`, name: `${name} finds` },
      entries: [
        ...[money('gold', 110, 2 + level), money('silver', 62, 5 * level)],
        { itemId: 'red-tonic', weight: 14, maxQuantity: 2 },
        ...pieces('sturdy.dawn', 2, 1),
      ],
    },
    {
      ...{ id: `${material}-hoard`, name: `${name} hoard` },
      entries: [money('gold', 20, 20 * level), money('ingots', 10, 2), ...pieces('superb.dusk', 4, 0.8)],
    },
  ];
}

function mapOf({ name, level, material, monsters }: Region, depth: number) {
  return {
    ...pictured(name, `${material}-map`),
    ...{ requiredLevel: level, requiredCombatPower: 45 * (level - 1) },
    requiredTierId: depth === 0 ? null : `war-soul-${5 * depth - 2}`,
    ...groundOf(material, monsters.map(idOf)),
  };
}

export const world: Seed = {
  monsters: REGIONS.flatMap(monstersOf),
  dropTables: REGIONS.flatMap(dropTablesOf),
  maps: REGIONS.map(mapOf),
  npcs,
  starterKit: [
    {
      id: 'default',
      mapId: 'margin-meadows',
      equipmentIds: ['quill', 'blade', 'bow', 'jerkin'].map((noun) => `copper-${noun}.plain.dawn`),
      skillIds: ['firm-strike'],
    },
  ],
  tutorialSteps: Object.entries({
    'Take a quest': ['quests', 'Speak to the Archivist, who has work for you.'],
    'Win a fight': ['attack', 'Walk up to an Ink Blot and strike.'],
    'Wear your finds': ['bag', 'Open the bag and put on anything better.'],
    'Kindle your war soul': ['growth', 'Spend gold on your first tier.'],
  }).map(([name, [anchor = null, text = null]], index) => ({
    ...named(name),
    anchor,
    text,
    npcId: 'the-archivist',
    sortOrder: 10 * (index + 1),
  })),
};
