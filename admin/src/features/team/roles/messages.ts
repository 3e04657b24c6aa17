import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'team',
  {
    everything: 'Everything',
    share: '{{group}} {{held}}/{{total}}',
    notHeld: 'You can give only the permissions that you hold yourself.',
  },
  {
    everything: '全部权限',
    share: '{{group}} {{held}}/{{total}}',
    notHeld: '只能授予你自己拥有的权限。',
  },
);
