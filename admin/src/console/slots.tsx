import type { Row } from '../fields';
import { useFeatures, type FeatureSlot } from './feature';
import { useCan } from './viewer';

export function Slots({ type, place, record }: Pick<FeatureSlot, 'type' | 'place'> & { record?: Row }) {
  const can = useCan();
  return useFeatures()
    .flatMap((feature) => feature.slots ?? [])
    .filter((slot) => slot.type === type && slot.place === place && can(slot.permission))
    .map(({ component: Slot }, at) => <Slot key={at} record={record} />);
}
