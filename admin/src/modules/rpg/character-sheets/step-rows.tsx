import { skipToken, useQuery } from '@apollo/client/react';
import type { Field } from '../../../fields';
import { Select } from '../../../ui';
import { useRpgText } from './messages';
import { SkillLevelsQuery } from './documents';
import { valueIn, type Part } from './edits';
import { PartRow, type Editing } from './part-row';

export const WHOLE_NUMBER: Field = {
  ...{ name: 'number', type: 'integer', label: { en: '', zh: '' } },
  ...{ required: true, constraint: { min: 0 } },
};

interface StepRowProps extends Editing {
  part: Part;
  type: string;
  /** Above 0. Without them, as for a viewer who may not read content, the number is typed. */
  steps?: number[];
  nameOf: (step: number) => string;
}

export function StepRow({ steps, nameOf, ...row }: StepRowProps) {
  const held = Number(valueIn(row.edit.sheet, row.part));
  const optionsWith = (value: number) => [...new Set([0, held, value, ...(steps ?? [])])].sort((a, b) => a - b);
  return (
    <PartRow
      {...row}
      field={WHOLE_NUMBER}
      words={(value) => nameOf(Number(value))}
      input={({ control, value, onChange }) =>
        steps && (
          <Select {...control} value={Number(value)} onChange={({ target }) => onChange(Number(target.value))}>
            {optionsWith(Number(value)).map((step) => (
              <option key={step} value={step}>
                {nameOf(step)}
              </option>
            ))}
          </Select>
        )
      }
    />
  );
}

export function SkillRow({ id, readsContent, ...editing }: Editing & { id: string; readsContent: boolean }) {
  const t = useRpgText();
  const { data } = useQuery(SkillLevelsQuery, readsContent ? { variables: { id } } : skipToken);
  return (
    <StepRow
      {...editing}
      part={{ kind: 'skills', id }}
      type="Skill"
      steps={readsContent ? (data?.skill?.levels.map((_, index) => index + 1) ?? []) : undefined}
      nameOf={(level) => (level > 0 ? t('skillLevel', { level }) : t('notLearned'))}
    />
  );
}
