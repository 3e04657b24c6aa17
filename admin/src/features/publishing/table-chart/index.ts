import { EVERY_COLLECTION, type ConsoleFeature } from '../../../console';
import { ChartButton, ChartPanel } from './chart-panel';

export default {
  slots: [
    { type: EVERY_COLLECTION, place: 'listActions', component: ChartButton },
    { type: EVERY_COLLECTION, place: 'list', component: ChartPanel },
  ],
} satisfies ConsoleFeature;
