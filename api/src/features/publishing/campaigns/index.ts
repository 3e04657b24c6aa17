import type { Feature } from '../../../hooks/feature';
import { segments } from '../../players/segments';
import { CampaignActionResolver } from './actions.resolver';
import { announceIfApproved } from './actions/approve';
import { endingCampaigns } from './actions/stop';
import { campaignsAwaitingApproval, heldCampaigns } from './attention';
import { campaignCalendar } from './calendar';
import { openCampaigns } from './campaign';
import { audiencesStay, campaignsStillFit, segmentsAreLive } from './checks/publish-checks';
import { CampaignFieldResolver } from './fields.resolver';
import { campaignTexts } from './player-data';
import { CampaignResolver } from './read.resolver';

export { approveCampaign, rejectCampaign } from './actions/approve';
export type { Grounds } from './actions/request';
export { publishCampaign } from './actions/publish';
export { addArm, startCampaign, takesArms, type ExperimentTerms } from './actions/start';
export { endCampaign, pauseCampaign, resumeCampaign } from './actions/stop';
export { updateCampaign } from './actions/update';
export { isOpen, lockAnyCampaign, lockCampaign, pathOfCampaign } from './campaign';
export { CampaignArgs, CampaignInput, CampaignListArgs, UpdateCampaignInput } from './input-types';
export { listCampaigns } from './read.resolver';
export { CampaignFields, SHOWN_OF_CAMPAIGN } from './types';

export const campaigns: Feature = {
  label: ['Campaigns', '活动'],
  needs: [segments],
  adminResolvers: [CampaignResolver, CampaignFieldResolver, CampaignActionResolver],
  publishChecks: [segmentsAreLive, audiencesStay, campaignsStillFit],
  on: { campaignChangesApproved: announceIfApproved },
  playerData: campaignTexts,
  calendar: campaignCalendar,
  attention: [heldCampaigns, campaignsAwaitingApproval],
  background: [endingCampaigns],
  held: {
    label: ['Campaigns', '活动'],
    path: '/campaigns',
    countWaiting: async (reader, now) => (await openCampaigns(reader, now)).filter(({ pausedAt }) => !pausedAt).length,
  },
};
