import { Badge, type Tone } from '../../ui';
import { useLocalize } from '../messages';
import type { CellProps } from '../model';
import { asText } from '../values';

/** An enum's value by its label. */
export function EnumBadge({ field, value, tone }: CellProps & { tone?: Tone }) {
  const localize = useLocalize();
  const option = field.options?.find((candidate) => candidate.value === value);
  return <Badge tone={tone}>{option ? localize(option.label) : asText(value)}</Badge>;
}

/** The cell of an enum whose values have these tones. */
export function badgeCell(tones: Partial<Record<string, Tone>>) {
  return function TonedBadge(props: CellProps) {
    return <EnumBadge {...props} tone={tones[asText(props.value)]} />;
  };
}
