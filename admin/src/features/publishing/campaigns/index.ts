import { listLink, type ConsoleFeature } from '../../../console';
import { CampaignList } from './campaign-list';
import { campaignWidgets } from './cells';
import { campaignActions } from './dialogs/actions';
import { startButton } from './dialogs/start-button';
import { campaignPage } from './page/layout';

export { Findings } from './dialogs/findings';
export { startButton } from './dialogs/start-button';
export { StartForm } from './dialogs/start-form';
export { useOutlook } from './dialogs/use-outlook';
export { CampaignNotice } from './page/notice';
export { CampaignOverlaps } from './page/overlaps';
export { CAMPAIGN_TERMS } from './page/terms';

export default {
  pages: [
    {
      path: '/campaigns',
      component: CampaignList,
      needs: 'campaignOutlook',
      menu: { label: { en: 'Campaigns', zh: '活动' }, icon: 'flag', order: 17 },
    },
  ],
  slots: [
    startButton('startCampaign', 'flag', { needs: 'campaignOutlook', order: 10 }),
    listLink('Campaign', {
      needs: 'campaignOutlook',
      to: '/review',
      icon: 'git-compare',
      label: { en: 'Start from the review', zh: '从审阅页发起' },
      permission: 'content.publish',
    }),
  ],
  details: [campaignPage],
  actions: campaignActions,
  widgets: campaignWidgets,
} satisfies ConsoleFeature;
