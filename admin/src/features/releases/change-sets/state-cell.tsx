import { asText, useLocalize, useSourceOfType, type CellProps } from '../../../fields';
import { Badge, type Tone } from '../../../ui';

const TONES: Record<string, Tone> = {
  AWAITING_APPROVAL: 'warning',
  SCHEDULED: 'accent',
  TESTING: 'accent',
  HELD: 'danger',
  PUBLISHED: 'success',
};

export function StateCell({ value }: Pick<CellProps, 'value'>) {
  const localize = useLocalize();
  const field = useSourceOfType('ChangeSet')?.fields.find(({ name }) => name === 'state');
  const option = field?.options?.find((candidate) => candidate.value === value);
  return <Badge tone={TONES[asText(value)]}>{option && localize(option.label)}</Badge>;
}
