import type { ConsoleFeature } from '../../../console';
import { CharacterBag, PlayerBags } from './bags';
import { removeItem } from './remove-item';

export { CharacterBag };

export default {
  slots: [
    {
      type: 'Account',
      place: 'detail',
      area: { tab: 'bags', label: { en: 'Bags', zh: '背包' } },
      order: 50,
      needs: 'bagCells',
      component: PlayerBags,
    },
    { type: 'Character', place: 'detail', component: CharacterBag },
  ],
  actions: [removeItem],
} satisfies ConsoleFeature;
