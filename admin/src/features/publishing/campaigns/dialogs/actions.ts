import { action } from '../../../../console';
import { StartForm } from './start-form';
import { ApproveForm, PublishForm, Reach, UpdateForm } from './step-forms';

const ASKED = { en: 'Approval has been asked for', zh: '已申请批准' };

export const campaignActions = [
  action('startCampaign', {
    Form: StartForm,
    confirm: { en: 'Start the campaign', zh: '发起活动' },
    result: ['id', 'awaitsApproval'],
    done: ({ awaitsApproval }) => (awaitsApproval ? ASKED : { en: 'Campaign created', zh: '活动已创建' }),
    goTo: ({ id }) => `/campaigns/${id}`,
  }),
  action('updateCampaign', {
    Form: UpdateForm,
    confirm: { en: 'Save', zh: '保存' },
    result: ['request'],
    done: ({ request }) => (request ? ASKED : { en: 'Saved', zh: '已保存' }),
  }),
  action('publishCampaign', {
    Form: PublishForm,
    result: ['request'],
    done: ({ request }) => (request ? ASKED : { en: 'Published to everyone', zh: '已向所有玩家发布' }),
  }),
  action('approveCampaign', { Form: ApproveForm, done: { en: 'Approved', zh: '已批准' } }),
  action('rejectCampaign', { done: { en: 'Rejected', zh: '已驳回' } }),
  action('returnCampaignToDraft', { done: { en: 'Returned to the draft', zh: '已退回草稿' }, goTo: () => '/review' }),
  action('pauseCampaign', { Preview: Reach, done: { en: 'Paused', zh: '已暂停' } }),
  action('resumeCampaign', { Preview: Reach, done: { en: 'Resumed', zh: '已继续' } }),
  action('endCampaign', { Preview: Reach, done: { en: 'Ended', zh: '已结束' } }),
];
