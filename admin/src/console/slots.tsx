import { useFeatures, type FeatureSlot, type SlotProps } from './feature';
import { useCan } from './viewer';

export function useSlots(type: string, place: FeatureSlot['place']) {
  const can = useCan();
  return useFeatures()
    .flatMap((feature) => feature.slots ?? [])
    .filter((slot) => slot.type === type && slot.place === place && can(slot.permission));
}

export function Slots({ type, place, ...props }: Pick<FeatureSlot, 'type' | 'place'> & SlotProps) {
  return useSlots(type, place).map(({ component: Slot }, at) => <Slot key={at} {...props} />);
}
