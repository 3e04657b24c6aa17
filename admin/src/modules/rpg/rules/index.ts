import type { ConsoleFeature } from '../../../console';

export default {
  menuGroups: {
    growth: { en: 'Growth', zh: '养成' },
    equipment: { en: 'Equipment', zh: '装备' },
    world: { en: 'World', zh: '世界' },
  },
} satisfies ConsoleFeature;
