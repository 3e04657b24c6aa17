import type { Seed } from '../../../content';

const SPRITES_AND_BOSSES = [
  ...['comma-sprite', 'thorn-sprite', 'reed-sprite', 'glass-sprite', 'echo-sprite'],
  ...['great-smudge', 'old-errata', 'mire-sphinx', 'sand-eraser', 'last-word'],
];

/** The world's own fields of the rpg module's sample rows. */
export const sampleRows = (): Seed => ({
  monsters: SPRITES_AND_BOSSES.map((id) => ({ id, aggressive: true })),
  skills: [
    { id: 'second-wind', target: 'SELF' },
    { id: 'ink-bolt', range: 16 },
    { id: 'full-stop', range: 16, radius: 5 },
    { id: 'shield-bash', knockBack: 6 },
    { id: 'closing-argument', range: 14, dash: 12, radius: 8 },
    { id: 'quick-quip', range: 20 },
    { id: 'shortcut', target: 'SELF', dash: 14 },
  ],
  statuses: [
    { id: 'mending', defenceMultiplier: 1.5 },
    { id: 'tailwind', blockChance: 0.3 },
  ],
});
