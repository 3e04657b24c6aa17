import { resaleCheck } from '../../../features/economy/mall';
import type { Feature } from '../../../hooks/feature';
import { EquipmentPrefix, EquipmentSuffix } from './affixes';
import { Consumable, ConsumableItems } from './consumable';
import { DefaultOffers, EquipmentSettings } from './default-offers';
import { EquipmentBase, EquipmentSlot } from './equipment-base';
import { Piece } from './piece';
import { Figure } from './placement';

export { Consumable, EquipmentSlot, Piece };

const recyclingPaysNoProfit = resaleCheck({
  when: ['when recycled', '回收后'],
  worth(content, itemId) {
    const value = content.find(Piece, itemId)?.recycleValue;
    return value ? [value] : [];
  },
});

export const equipment: Feature = {
  publishChecks: [recyclingPaysNoProfit],
  collections: [
    ...[EquipmentBase, EquipmentPrefix, EquipmentSuffix, EquipmentSlot, Figure, Consumable],
    ...[Piece, ConsumableItems, EquipmentSettings, DefaultOffers],
  ],
};
