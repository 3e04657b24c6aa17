import { useRuleMessage } from '../../../../console';
import { FieldGrid, findProblems, PlannedRowsContext, useSourceOfType, type Row } from '../../../../fields';
import { Card } from '../../../../ui';
import { useRepairText } from '../messages';
import { hasReleases, type Cause } from './choices';
import { useInputFields } from './use-input-fields';

interface ScopeCardProps {
  causes: Cause[];
  cause: Cause;
  choices: Row;
  onChange: (patch: Row) => void;
}

const NO_PRICE = { paidEach: null, everyPrice: null };
export const AFRESH = {
  subjectId: null,
  currencyId: null,
  remedy: null,
  rightAmount: null,
  leftOut: null,
  ...NO_PRICE,
};

const IN_PLACE_OF_RELEASES = {
  en: 'If the mistake was in one, choose it in place of releases.',
  zh: '如果错误出在某个活动或测试中，请选择它，无需填写版本。',
};

export function ScopeCard({ causes, cause, choices, onChange }: ScopeCardProps) {
  const t = useRepairText();
  const ruleMessage = useRuleMessage();
  const field = useInputFields();
  const subject = useSourceOfType(cause.subjectType ?? undefined);
  const options = field('cause')[0]?.options?.filter(({ value }) => causes.some((each) => each.cause === value));
  const subjectField = { type: 'reference', reference: cause.subjectType ?? '', required: cause.needsSubject } as const;
  const fields = [
    field('cause', { options }),
    cause.subjectType ? field('subjectId', { ...subjectField, ...(subject && { label: subject.singular }) }) : [],
    hasReleases(cause.cause) && !choices.overlayId
      ? [...field('fromVersion', { required: true }), ...field('toVersion')]
      : [],
    hasReleases(cause.cause) ? field('overlayId', { help: IN_PLACE_OF_RELEASES }) : [],
    cause.needsSubject ? [] : field('currencyId'),
  ].flat();
  const mistyped = fields
    .flatMap((each) => findProblems(each, choices[each.name], each.name))
    .filter(({ rule }) => rule !== 'required');
  return (
    <Card title={t('whatWentWrong')}>
      <PlannedRowsContext value={Boolean(choices.overlayId)}>
        <FieldGrid
          fields={fields}
          values={choices}
          errors={Object.fromEntries(mistyped.map((problem) => [problem.path, ruleMessage(problem)]))}
          onChange={(patch) =>
            onChange({ ...('cause' in patch && AFRESH), ...('subjectId' in patch && NO_PRICE), ...patch })
          }
        />
      </PlannedRowsContext>
    </Card>
  );
}
