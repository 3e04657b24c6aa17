import { useEffect, useEffectEvent } from 'react';
import { useErrorMessage, type ActionFormProps } from '../../../../console';
import { Alert, Checkbox } from '../../../../ui';
import { Problems } from '../../releases';
import { useCampaignText } from '../messages';
import type { Outlook } from './use-outlook';

interface FindingsProps extends Pick<ActionFormProps, 'values' | 'onChange'> {
  outlook: Outlook;
  /** What happens instead, when the team policy wants approval. */
  ifApprovalNeeded?: string;
}

/** An outlook's errors and warnings, with the form's `acceptWarnings`. */
export function Findings({ outlook: { answer, error, isStale }, ifApprovalNeeded, values, onChange }: FindingsProps) {
  const t = useCampaignText();
  const errorMessage = useErrorMessage();
  // Consent covers the warnings that it was given for, and lapses with them.
  const shown = answer?.warnings.map(({ message }) => message).join('\n');
  const lapse = useEffectEvent(() => values.acceptWarnings === true && onChange({ acceptWarnings: false }));
  useEffect(() => void lapse(), [shown]);

  if (error) return <Alert>{errorMessage(error)}</Alert>;
  if (!answer) return null;
  const { errors, warnings, needsApproval } = answer;
  return (
    <div aria-busy={isStale} className="space-y-3 empty:hidden aria-busy:grayscale">
      <Problems unlinked kind="errors" title={t('errors', { count: errors.length })} problems={errors} />
      <Problems unlinked kind="warnings" problems={warnings} />
      {warnings.length > 0 && errors.length === 0 && (
        <Checkbox
          checked={values.acceptWarnings === true}
          onChange={(event) => onChange({ acceptWarnings: event.target.checked })}
        >
          {t('accept', { count: warnings.length })}
        </Checkbox>
      )}
      {needsApproval && ifApprovalNeeded && <Alert tone="accent">{ifApprovalNeeded}</Alert>}
    </div>
  );
}
