import { asText, useLocalize, type CellProps } from '../../../fields';
import { Badge, type Tone } from '../../../ui';
import { useMailText } from '../messages';

const TONES: Record<string, Tone> = { SCHEDULED: 'accent', SENDING: 'warning', SENT: 'success', RECALLED: 'danger' };

export function MailStateCell({ field, value, parent }: CellProps) {
  const t = useMailText();
  const localize = useLocalize();
  const label = field.options?.find((option) => option.value === value)?.label;
  return (
    <span className="inline-flex gap-1">
      <Badge tone={TONES[asText(value)]}>{label ? localize(label) : asText(value)}</Badge>
      {parent?.isTest === true && <Badge>{t('test')}</Badge>}
    </span>
  );
}
