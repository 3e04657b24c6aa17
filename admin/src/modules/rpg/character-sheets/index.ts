import type { ConsoleFeature, FeatureSlot } from '../../../console';
import { CharacterBag } from '../../../features/economy/bag';
import { SheetPanel } from './sheet-panel';

const sheetTab = {
  type: 'Character',
  place: 'detail',
  area: { tab: 'equipment', label: { en: 'Equipment and growth', zh: '装备与养成' }, keepMounted: true },
  needs: 'characterSheet',
} satisfies Partial<FeatureSlot>;

export default {
  slots: [
    { ...sheetTab, component: SheetPanel },
    { ...sheetTab, permission: 'economy.read', component: CharacterBag },
  ],
} satisfies ConsoleFeature;
