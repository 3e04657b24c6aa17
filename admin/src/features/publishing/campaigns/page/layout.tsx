import { Navigate } from 'react-router';
import { detail } from '../../../../console';
import { FrozenChanges } from '../../releases';
import { CampaignNotice } from './notice';
import { CampaignOverlaps } from './overlaps';
import { CAMPAIGN_TERMS } from './terms';

const REFRESH_MS = 5000;

export const campaignPage = detail('Campaign', {
  refresh: ({ endedAt, request }) => (!endedAt || request ? REFRESH_MS : undefined),
  badges: ['state'],
  actions: { shown: 4 },
  // Change sets and the audit log do not tell an experiment from a campaign.
  Banner: ({ record }) =>
    record.isExperiment ? <Navigate replace to={`/experiments/${record.id}`} /> : <CampaignNotice record={record} />,
  main: [CampaignOverlaps, ({ record }) => record.changeSets.map(({ id }) => <FrozenChanges key={id} id={id} />)],
  side: CAMPAIGN_TERMS,
});
