import type { ActionFormProps, Types } from '../../../../console';
import { FieldGrid } from '../../../../fields';
import { SegmentSize } from '../../../players/segments';
import { useCampaignText } from '../messages';
import { Request } from '../page/request';
import { Findings } from './findings';
import { typedInput } from './typed-input';
import { useOutlook } from './use-outlook';

const campaignOf = ({ record }: Pick<ActionFormProps, 'record'>) => record as unknown as Types['Campaign'];

/** How many players an action concerns. */
export function Reach(state: Pick<ActionFormProps, 'record' | 'values'>) {
  const t = useCampaignText();
  const { segmentId, exceptSegmentId, percent } = campaignOf(state);
  const typed = state.values.percent;
  return (
    <p>
      <span className="mr-2 text-muted">{t('reaches')}</span>
      <SegmentSize
        {...{ segmentId, exceptSegmentId }}
        percent={typeof typed === 'number' && typed <= 100 ? typed : percent}
      />
    </p>
  );
}

export function UpdateForm(form: ActionFormProps) {
  const t = useCampaignText();
  const { id, repeatsWeekly } = campaignOf(form);
  const reach = ['percent', 'endsAt', ...(repeatsWeekly ? ['repeatsUntil'] : [])];
  const input = typedInput(form, reach);
  const outlook = useOutlook('campaignUpdateOutlook', input && { id, input });
  const fields = form.fields.filter(({ name }) => name === 'name' || reach.includes(name));
  return (
    <>
      <FieldGrid {...form} fields={fields} errors={{ ...outlook.fieldErrors, ...form.errors }} />
      {repeatsWeekly && <p className="text-muted">{t('endIsOfFirstWindow')}</p>}
      <Reach {...form} />
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('stepNeedsApproval')} />
    </>
  );
}

export function PublishForm(form: ActionFormProps) {
  const t = useCampaignText();
  const { id, changeSets } = campaignOf(form);
  const outlook = useOutlook('campaignPublishOutlook', { id });
  return (
    <>
      <p className="font-medium">{t('reachEveryone', { count: changeSets[0]?.changeCount })}</p>
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('stepNeedsApproval')} />
    </>
  );
}

export function ApproveForm(form: ActionFormProps) {
  const t = useCampaignText();
  const campaign = campaignOf(form);
  const { id, request, segmentId, exceptSegmentId, percent } = campaign;
  const outlook = useOutlook('campaignApprovalOutlook', { id });
  return (
    <>
      {request ? <Request campaign={campaign} /> : <p>{t('approvesStart')}</p>}
      {!request?.changeSetId && (
        <Reach record={{ segmentId, exceptSegmentId, percent: request?.percent ?? percent }} values={{}} />
      )}
      <Findings {...form} outlook={outlook} />
    </>
  );
}
