import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'team',
  {
    everything: 'Everything',
    share: '{{group}} {{held}}/{{total}}',
    notHeld: 'You can give only the permissions that you hold yourself.',
    activity: 'Changes and sign-ins',
  },
  {
    everything: '全部权限',
    share: '{{group}} {{held}}/{{total}}',
    notHeld: '只能授予你自己拥有的权限。',
    activity: '变更与登录记录',
  },
);
