import { ActionButtons, detail } from '../../../../console';
import { useSourceOfType } from '../../../../fields';
import { CAMPAIGN_TERMS, CampaignNotice, CampaignOverlaps } from '../../../publishing/campaigns';
import type { Experiment } from '../wording';
import { ArmChanges } from './arm-changes';
import { Result } from './result';

const REFRESH_MS = 10_000;
/** An experiment does these for one arm. */
const FOR_ONE_SET = ['publishCampaign', 'returnCampaignToDraft'];

function CampaignButtons({ record }: { record: Experiment }) {
  const source = useSourceOfType('Campaign');
  if (!source) return null;
  const actions = source.actions.filter(({ operation }) => !FOR_ONE_SET.includes(operation.name));
  return <ActionButtons source={{ ...source, actions }} record={record} shown={4} />;
}

export const experimentPage = detail('Experiment', {
  refresh: ({ endedAt, request }) => (!endedAt || request ? REFRESH_MS : undefined),
  badges: ['state'],
  Buttons: CampaignButtons,
  offers: [
    {
      to: () => '/review',
      when: ({ takesArms }) => takesArms,
      label: { en: 'Add an arm', zh: '添加实验组' },
      icon: 'plus',
      permission: 'content.publish',
    },
  ],
  Banner: CampaignNotice,
  main: [Result, CampaignOverlaps, ArmChanges],
  side: CAMPAIGN_TERMS,
});
