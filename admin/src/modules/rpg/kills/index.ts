import type { ConsoleFeature } from '../../../console';
import { DropYield } from './drop-yield';

export default {
  slots: [{ type: 'DropTable', place: 'detail', needs: 'dropYield', component: DropYield }],
} satisfies ConsoleFeature;
