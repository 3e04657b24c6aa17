import { picture, pictured } from './parts';

interface Ground {
  entry: number[];
  /** The centres of the three common monsters' areas, then the boss's. */
  lairs: number[][];
  /** As x, y, width and height. The ground's picture draws each of them. */
  walls: number[][];
}

// prettier-ignore
const GROUNDS: Record<string, Ground> = {
  copper: {
    entry: [48, 64],
    lairs: [[68, 64], [116, 32], [116, 96], [164, 64]],
    walls: [[12, 28, 28, 18], [12, 92, 36, 22], [56, 6, 28, 12], [152, 8, 32, 16], [152, 106, 32, 14]],
  },
  steel: {
    entry: [24, 64],
    lairs: [[64, 32], [72, 96], [124, 64], [168, 28]],
    walls: [[6, 8, 32, 24], [6, 100, 36, 20], [56, 56, 28, 14], [96, 6, 40, 24], [116, 98, 28, 24], [156, 68, 30, 24]],
  },
  jade: {
    entry: [24, 28],
    lairs: [[68, 28], [44, 96], [116, 92], [164, 32]],
    walls: [[8, 52, 32, 20], [64, 54, 36, 20], [104, 8, 28, 36], [148, 76, 36, 40], [72, 106, 24, 16]],
  },
  amber: {
    entry: [24, 104],
    lairs: [[64, 96], [48, 32], [116, 60], [164, 100]],
    walls: [[8, 60, 32, 14], [80, 12, 28, 20], [96, 92, 32, 24], [144, 16, 36, 28], [68, 56, 16, 16]],
  },
  starlit: {
    entry: [96, 112],
    lairs: [[36, 92], [156, 92], [96, 68], [96, 20]],
    walls: [[16, 40, 60, 8], [116, 40, 60, 8], [60, 76, 12, 12], [120, 76, 12, 12], [40, 12, 12, 12], [140, 12, 12, 12]],
  },
};

const pointOf = ([x = 0, y = 0]: number[] = []) => ({ x, y });

/** The boss is the last of `monsterIds`. */
export function groundOf(material: string, monsterIds: string[]) {
  const { entry, lairs = [], walls = [] } = GROUNDS[material] ?? {};
  return {
    ...{ imageUrl: picture(`${material}-ground`), width: 192, height: 128, revivePoint: pointOf(entry) },
    blockedAreas: walls.map(([x = 0, y = 0, width = 1, height = 1]) => ({ x, y, width, height })),
    spawnAreas: monsterIds.map((monsterId, index) => ({
      ...{ monsterId, ...pointOf(lairs[index]) },
      ...(index === monsterIds.length - 1 ? { count: 1, radius: 8, respawnSeconds: 600 } : { count: 6, radius: 12 }),
    })),
  };
}

function npc(name: string, mapId: string, at: number[], line: string) {
  return { ...pictured(name, 'npc'), mapId, ...pointOf(at), lines: [line] };
}

export const npcs = [
  npc('The Archivist', 'margin-meadows', [26, 54], 'The blots are out of the bottle again.'),
  npc('The Bookbinder', 'margin-meadows', [32, 82], 'Bring me what is broken, and I will pay in silver.'),
  npc('The Forester', 'footnote-forest', [18, 46], 'Mind the small print underfoot.'),
  npc('The Ferryman', 'riddle-marsh', [14, 44], 'I take answers, not coins.'),
];
