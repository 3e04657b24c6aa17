import type { ReactNode } from 'react';
import { FieldGrid, useLocalize, type Row } from '../../../../fields';
import type { PreviewRepairQuery, RepairRemedy } from '../../../../generated/graphql';
import { Card } from '../../../../ui';
import { useRepairText } from '../messages';
import { knowsRightAmount, remedyOf, type Cause } from './choices';
import { useInputFields } from './use-input-fields';

interface RemedyCardProps {
  cause: Cause;
  choices: Row;
  preview: PreviewRepairQuery['previewRepair'];
  onChange: (patch: Row) => void;
  children: ReactNode;
}

const WITHOUT_OVERLAY = {
  en: 'Leave it empty for what each player would have been served without this campaign or test.',
  zh: '留空则按每位玩家在没有此活动或测试时应得的数值计算。',
};

export function RemedyCard({ cause, choices, preview, onChange, children }: RemedyCardProps) {
  const t = useRepairText();
  const localize = useLocalize();
  const field = useInputFields();
  const chosen = remedyOf(choices, cause);
  const labelOf = (remedy: RepairRemedy) => field('remedy')[0]?.options?.find(({ value }) => value === remedy)?.label;
  const required = { required: true };

  function choose(remedy: RepairRemedy) {
    const amounts = remedy === 'CORRECT_REWARD' ? preview.gained : preview.paid;
    const likely = remedy === 'TAKE_BACK' ? null : amounts.find(({ kind }) => kind === 'CURRENCY')?.id;
    onChange({ remedy, currencyId: choices.currencyId ?? likely });
  }

  return (
    <Card flush title={t('howToRepair')}>
      <div className="space-y-4 border-b p-4">
        <div role="radiogroup" aria-label={t('howToRepair')} className="flex gap-3 max-md:flex-col">
          {cause.remedies.map((remedy) => (
            <label
              key={remedy}
              className="flex flex-1 cursor-pointer gap-2.5 rounded-lg border p-3 has-checked:border-primary has-checked:bg-accent-soft"
            >
              <input
                type="radio"
                name="remedy"
                checked={remedy === chosen}
                onChange={() => choose(remedy)}
                className="mt-0.5 size-4 shrink-0 accent-primary"
              />
              <span>
                <span className="block font-medium">{localize(labelOf(remedy) ?? { en: remedy, zh: remedy })}</span>
                <span className="text-xs text-muted">{t(remedy)}</span>
              </span>
            </label>
          ))}
        </div>
        {chosen !== 'TAKE_BACK' && (
          <FieldGrid
            fields={[
              ...field('rightAmount', knowsRightAmount(choices, cause) ? { help: WITHOUT_OVERLAY } : required),
              ...(cause.needsSubject ? field('currencyId', required) : []),
            ]}
            values={choices}
            errors={{}}
            onChange={onChange}
          />
        )}
      </div>
      {children}
    </Card>
  );
}
