import { useCatalog } from '../fields';
import { EVERY_COLLECTION, useFeatures, type FeatureSlot, type SlotProps } from './feature';
import { useIsOffered } from './viewer';

const DEFAULT_ORDER = 100;

export function useSlots(type: string, place: FeatureSlot['place']) {
  const isOffered = useIsOffered();
  const { collections } = useCatalog();
  const types = collections.some(({ typeName }) => typeName === type) ? [type, EVERY_COLLECTION] : [type];
  return useFeatures()
    .flatMap((feature) => feature.slots ?? [])
    .filter((slot) => types.includes(slot.type) && slot.place === place && isOffered(slot))
    .toSorted((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER));
}

export function Slots({ type, place, ...props }: Pick<FeatureSlot, 'type' | 'place'> & SlotProps) {
  return useSlots(type, place).map(({ component: Slot }, at) => <Slot key={at} type={type} {...props} />);
}
