import { asText, useLocalize, type CellProps } from '../../fields';
import { Badge, type Tone } from '../../ui';

/** The states of a repair, and the outcomes for a player. */
const TONES: Partial<Record<string, Tone>> = {
  RUNNING: 'accent',
  STOPPED: 'warning',
  FAILED: 'danger',
  DONE: 'success',
  REPAIRED: 'success',
  SHORT: 'warning',
};

export function StateBadge({ field, value }: CellProps) {
  const localize = useLocalize();
  const label = field.options?.find((option) => option.value === value)?.label;
  return <Badge tone={TONES[asText(value)]}>{label ? localize(label) : asText(value)}</Badge>;
}
