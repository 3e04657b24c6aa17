import type { FC } from 'react';
import { Loading, useRecord, type ActionFormProps, type ActionState } from '../../../../console';
import { asText, FieldGrid, useSourceOfType, type Source } from '../../../../fields';
import { SegmentSize } from '../../../players/segments';
import { useCampaignText } from '../messages';
import { Request, type Campaign } from '../page/request';
import { Findings } from './findings';
import { typedInput } from './typed-input';
import { useOutlook } from './use-outlook';

/** A row of a list has only some of its fields, so the rest are loaded. Those that the dialog holds stay as they are. */
function withCampaign<Props extends ActionState>(Part: FC<Props & { campaign: Campaign }>): FC<Props> {
  function Loaded({ source, props }: { source: Source; props: Props }) {
    const { record, error, refetch } = useRecord(source, asText(props.record.id));
    if (!record) return <Loading error={error} onRetry={refetch} />;
    return <Part {...props} campaign={{ ...record, ...props.record } as unknown as Campaign} />;
  }
  return function WithCampaign(props) {
    const source = useSourceOfType('Campaign');
    return source && <Loaded source={source} props={props} />;
  };
}

/** How many players an action concerns, at another percentage if one is given. */
function Players({ campaign, percent }: { campaign: Campaign; percent?: unknown }) {
  const t = useCampaignText();
  return (
    <p>
      <span className="mr-2 text-muted">{t('reaches')}</span>
      <SegmentSize
        segmentId={campaign.segmentId}
        exceptSegmentId={campaign.exceptSegmentId}
        percent={typeof percent === 'number' && percent <= 100 ? percent : campaign.percent}
      />
    </p>
  );
}

export const Reach = withCampaign<ActionState>(Players);

export const UpdateForm = withCampaign<ActionFormProps>(function Update({ campaign, ...form }) {
  const t = useCampaignText();
  const { id, repeatsWeekly } = campaign;
  const reach = ['percent', 'endsAt', ...(repeatsWeekly ? ['repeatsUntil'] : [])];
  const input = typedInput(form, reach);
  const outlook = useOutlook('campaignUpdateOutlook', input && { id, input });
  const fields = form.fields.filter(({ name }) => name === 'name' || reach.includes(name));
  return (
    <>
      <FieldGrid {...form} fields={fields} errors={{ ...outlook.fieldErrors, ...form.errors }} />
      {repeatsWeekly && <p className="text-muted">{t('endIsOfFirstWindow')}</p>}
      <Players campaign={campaign} percent={form.values.percent} />
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('stepNeedsApproval')} />
    </>
  );
});

export const PublishForm = withCampaign<ActionFormProps>(function Publish({ campaign: { id, changeSets }, ...form }) {
  const t = useCampaignText();
  const outlook = useOutlook('campaignPublishOutlook', { id });
  return (
    <>
      <p className="font-medium">{t('reachEveryone', { count: changeSets[0]?.changeCount })}</p>
      <Findings {...form} outlook={outlook} ifApprovalNeeded={t('stepNeedsApproval')} />
    </>
  );
});

export const ApproveForm = withCampaign<ActionFormProps>(function Approve({ campaign, ...form }) {
  const t = useCampaignText();
  const { id, request } = campaign;
  const outlook = useOutlook('campaignApprovalOutlook', { id });
  return (
    <>
      {request ? <Request campaign={campaign} /> : <p>{t('approvesStart')}</p>}
      {!request?.changeSetId && <Players campaign={campaign} percent={request?.percent} />}
      <Findings {...form} outlook={outlook} />
    </>
  );
});
