import type { ConsoleFeature } from '../../../console';
import { ChestYield } from './chest-yield';

export default {
  slots: [{ type: 'Chest', place: 'detail', needs: 'chestYield', component: ChestYield }],
} satisfies ConsoleFeature;
