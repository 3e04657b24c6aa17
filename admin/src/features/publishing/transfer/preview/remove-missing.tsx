import { Card, Checkbox } from '../../../../ui';
import { usePreviewText } from './messages';
import type { SectionProps } from './use-preview';

export function RemoveMissing({ preview: { choices, change }, plan }: SectionProps) {
  const t = usePreviewText();
  const count = plan.sheets.reduce((sum, { missingCount }) => sum + missingCount, 0);
  const checked = Boolean(choices.removeMissing);
  if (count === 0 && !checked) return null;
  return (
    <Card>
      <Checkbox checked={checked} onChange={(event) => change({ removeMissing: event.target.checked })}>
        <span className="block font-medium">{t('removeMissing', { count })}</span>
        <span className="text-muted">{t('removeMissingHelp')}</span>
      </Checkbox>
    </Card>
  );
}
