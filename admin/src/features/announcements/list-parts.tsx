import { asText, useLocalize, type CellProps } from '../../fields';
import { Badge, ButtonLink, type Tone } from '../../ui';
import { useText } from './messages';

const TONES: Record<string, Tone> = { LIVE: 'success', SCHEDULED: 'accent', OFF: 'warning' };

export function StateCell({ field, value }: CellProps) {
  const localize = useLocalize();
  const option = field.options?.find((candidate) => candidate.value === value);
  return <Badge tone={TONES[asText(value)]}>{option && localize(option.label)}</Badge>;
}

export function NewAnnouncementLink() {
  const t = useText();
  return (
    <ButtonLink to="/announcements/new" variant="primary" icon="plus">
      {t('new')}
    </ButtonLink>
  );
}
