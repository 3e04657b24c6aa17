import type { Feature } from '../feature';
import { EquipmentPrefix, EquipmentSuffix } from './affixes';
import { Consumable, ConsumableItems } from './consumable';
import { DefaultOffers, EquipmentSettings } from './default-offers';
import { EquipmentBase, EquipmentSlot } from './equipment-base';
import { Piece } from './piece';
import { Figure } from './placement';

export { Consumable, EquipmentSlot, Piece };

export const equipment: Feature = {
  module: 'rpg',
  collections: [
    ...[EquipmentBase, EquipmentPrefix, EquipmentSuffix, EquipmentSlot, Figure, Consumable],
    ...[Piece, ConsumableItems, EquipmentSettings, DefaultOffers],
  ],
};
