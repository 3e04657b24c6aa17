import type { ConsoleFeature, FeatureSlot } from '../../../console';
import { CharacterBag } from '../../../features/economy/wallet';
import { DropYield } from './drop-yield';
import { SheetPanel } from './sheet-panel';

const sheetTab = {
  type: 'Character',
  place: 'detail',
  area: { tab: 'equipment', label: { en: 'Equipment and growth', zh: '装备与养成' }, keepMounted: true },
  needs: 'characterSheet',
} satisfies Partial<FeatureSlot>;

export default {
  slots: [
    { type: 'DropTable', place: 'detail', needs: 'dropYield', component: DropYield },
    { ...sheetTab, component: SheetPanel },
    { ...sheetTab, permission: 'economy.read', component: CharacterBag },
  ],
} satisfies ConsoleFeature;
