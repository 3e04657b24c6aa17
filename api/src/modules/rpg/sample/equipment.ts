import type { Seed } from '../../../content';
import type { JsonObject } from '../../../core/json';
import { named, picture, pictured, reward } from './parts';

const FACINGS = ['S', 'SW', 'W', 'NW', 'N', 'NE', 'E', 'SE'];
const MATERIALS = [
  ['Copper', 1],
  ['Steel', 12],
  ['Jade', 24],
  ['Amber', 36],
  ['Starlit', 48],
] as const;

interface Kind {
  noun: string;
  slotId: string;
  classId?: string;
  /** At level 1. */
  gives: Record<string, number>;
  /** Facing south: offset right, offset down, scale. */
  at: [number, number, number];
}

const KINDS: Kind[] = [
  { noun: 'Quill', slotId: 'weapon', classId: 'scribe', gives: { attack: 10, mana: 20 }, at: [-46, 4, 0.7] },
  { noun: 'Blade', slotId: 'weapon', classId: 'sentinel', gives: { attack: 12 }, at: [-46, -4, 0.8] },
  { noun: 'Bow', slotId: 'weapon', classId: 'wanderer', gives: { attack: 10, accuracy: 4 }, at: [-46, 20, 0.8] },
  { noun: 'Helm', slotId: 'head', gives: { defence: 4, health: 20 }, at: [0, -84, 0.6] },
  { noun: 'Jerkin', slotId: 'body', gives: { defence: 8, health: 40 }, at: [0, 0, 0.85] },
  { noun: 'Boots', slotId: 'feet', gives: { defence: 2, evasion: 4 }, at: [0, 92, 0.55] },
  { noun: 'Ring', slotId: 'finger', gives: { critical: 2, healthRecovery: 2 }, at: [42, 34, 0.18] },
];

/** The figure turns about its upright axis, so what is off centre swings across it. */
function placements([x, offsetY, scale]: Kind['at']) {
  return FACINGS.map((facing, turn) => {
    const offsetX = Math.round(x * Math.cos((turn * Math.PI) / 4)) + 0;
    return { facing, offsetX, offsetY, scale, rotation: Math.round(offsetX / 4) + 0 };
  });
}

function base(material: string, level: number, { noun, slotId, classId, gives, at }: Kind, more: JsonObject = {}) {
  const art = `${material}-${noun}`.toLowerCase();
  const grown = Object.entries(gives).map(([name, value]): [string, number] => [
    name,
    Math.round(value * (0.75 + level / 4)),
  ]);
  return {
    ...pictured(`${material} ${noun}`, art),
    ...{ slotId, classId: classId ?? null, requiredLevel: level, attributes: Object.fromEntries(grown) },
    recycleValue: { currencyId: 'silver', amount: 10 * level },
    ...{ pictureUrl: picture(art), figureId: 'adventurer', placements: placements(at), ...more },
  };
}

const finery = (noun: string): Kind => ({ noun, slotId: 'body', gives: { defence: 9, health: 45 }, at: [0, 0, 0.85] });

const inOrder = (rows: [name: string, multiplier: number][]) =>
  rows.map(([name, multiplier], index) => ({
    ...{ id: named(name.replace('of ', '')).id, name },
    ...{ multiplier, sortOrder: 10 * (index + 1) },
  }));

export const equipment: Seed = {
  equipmentSlots: Object.entries({ Weapon: 'blade', Head: 'helm', Body: 'jerkin', Feet: 'boots', Finger: 'ring' }).map(
    ([name, art], index) => ({ ...named(name), iconUrl: picture(`steel-${art}`), sortOrder: 10 * (index + 1) }),
  ),
  figures: [
    {
      ...named('Adventurer'),
      imageUrl: picture('figure-s'),
      views: FACINGS.map((facing) => ({ facing, imageUrl: picture(`figure-${facing.toLowerCase()}`) })),
    },
  ],
  equipmentBases: [
    ...MATERIALS.flatMap(([material, level]) => KINDS.map((kind) => base(material, level, kind))),
    base('Regal', 55, finery('Mantle'), { genderId: 'female' }),
    base('Regal', 55, finery('Tabard'), { genderId: 'male' }),
  ],
  equipmentPrefixes: inOrder([
    ['Plain', 1],
    ['Sturdy', 1.1],
    ['Fine', 1.25],
    ['Superb', 1.5],
    ['Fabled', 2],
  ]),
  equipmentSuffixes: inOrder([
    ['of Dawn', 1],
    ['of Noon', 1.1],
    ['of Dusk', 1.2],
  ]),
  consumables: [
    { ...pictured('Red Tonic', 'tonic-red', 'Closes small wounds.'), health: 120, cooldownSeconds: 5 },
    { ...pictured('Blue Tonic', 'tonic-blue', 'Clears the head.'), mana: 80, cooldownSeconds: 5 },
    { ...pictured('Swift Tea', 'tonic-green', 'Best drunk on the move.'), statusId: 'tailwind', requiredLevel: 5 },
    { ...pictured('Study Notes', 'notes', 'Somebody else did the reading.'), experience: 150 },
    { ...pictured('Silver Purse', 'purse', 'Heavier than it looks.'), reward: reward({ silver: 200 }) },
  ],
};
