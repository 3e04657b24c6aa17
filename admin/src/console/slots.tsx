import { useCatalog } from '../fields';
import { useFeatures, type FeatureSlot, type SlotProps } from './feature';
import { useCan } from './viewer';

export function useSlots(type: string, place: FeatureSlot['place']) {
  const can = useCan();
  const { describe } = useCatalog();
  return useFeatures()
    .flatMap((feature) => feature.slots ?? [])
    .filter((slot) => slot.type === type && slot.place === place && can(slot.permission))
    .filter(({ needs }) => !needs || describe('query', needs));
}

export function Slots({ type, place, ...props }: Pick<FeatureSlot, 'type' | 'place'> & SlotProps) {
  return useSlots(type, place).map(({ component: Slot }, at) => <Slot key={at} {...props} />);
}
