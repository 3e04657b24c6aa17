import type { ActionFormProps } from '../../../../console';
import { FieldGrid, type Row } from '../../../../fields';
import { SegmentSize } from '../../../players/segments';
import { useCampaignText } from '../messages';
import { Findings } from './findings';
import { typedInput } from './typed-input';
import { useOutlook } from './use-outlook';

const AUDIENCE = ['segmentId', 'exceptSegmentId', 'percent'];
const WINDOW = ['startsAt', 'endsAt', 'repeatsWeekly', 'repeatsUntil'];
const LEGEND = 'mb-3 text-xs font-semibold tracking-wide text-muted uppercase';

/** For any mutation whose input has a campaign's fields. Those that it adds follow the name. */
export function StartForm(form: ActionFormProps) {
  const t = useCampaignText();
  const { fields, values } = form;
  const terms = typedInput(form, [...AUDIENCE, ...WINDOW]);
  const input = { ...terms, name: '–', timeZone: values.timeZone };
  const outlook = useOutlook('campaignOutlook', terms && { input, only: values.only });
  const { changeCount, newSegments = [] } = outlook.answer ?? {};

  const grid = {
    values,
    errors: { ...outlook.fieldErrors, ...form.errors },
    onChange: (patch: Row) => form.onChange(patch.repeatsWeekly === false ? { ...patch, repeatsUntil: null } : patch),
  };
  const named = (names: string[]) => names.flatMap((name) => fields.find((field) => field.name === name) ?? []);
  const placed = ['name', ...AUDIENCE, ...WINDOW, 'acceptWarnings'];
  const idOf = (value: unknown) => (typeof value === 'string' && value ? value : null);
  const percent = Number(values.percent ?? 100);
  const hasSize = Number.isInteger(percent) && percent >= 1 && percent <= 100;
  return (
    <div className="space-y-4">
      <FieldGrid {...grid} fields={[...named(['name']), ...fields.filter(({ name }) => !placed.includes(name))]} />
      <section aria-label={t('who')} className="border-t pt-4">
        <h3 className={LEGEND}>{t('who')}</h3>
        <FieldGrid {...grid} fields={named(AUDIENCE)} />
        <p className="mt-3 min-h-lh">
          {hasSize && (
            <SegmentSize
              segmentId={idOf(values.segmentId)}
              exceptSegmentId={idOf(values.exceptSegmentId)}
              percent={percent}
            />
          )}
        </p>
        {newSegments.length > 0 && (
          <p className="mt-1 text-muted">
            {t('publishesSegments', { count: newSegments.length, names: newSegments.join(', ') })}
          </p>
        )}
      </section>
      <section aria-label={t('when')} className="border-t pt-4">
        <h3 className={LEGEND}>{t('when')}</h3>
        <FieldGrid {...grid} fields={named(values.repeatsWeekly ? WINDOW : WINDOW.slice(0, -1))} />
        {values.repeatsWeekly === true && (
          <p className="mt-3 text-muted">{t('weeklyHelp', { zone: values.timeZone })}</p>
        )}
      </section>
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('startNeedsApproval')} />
      {Boolean(changeCount) && <p className="text-muted">{t('takes', { count: changeCount })}</p>}
    </div>
  );
}
