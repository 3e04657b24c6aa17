import { asText, useLocalize, type CellProps } from '../../fields';
import { Badge, type Tone } from '../../ui';

const TONES: Record<string, Tone> = { SENT: 'success', RETRYING: 'warning', FAILED: 'danger' };

export function StateBadge({ field, value }: CellProps) {
  const localize = useLocalize();
  const option = field.options?.find((candidate) => candidate.value === value);
  return <Badge tone={TONES[asText(value)] ?? 'accent'}>{option ? localize(option.label) : asText(value)}</Badge>;
}
