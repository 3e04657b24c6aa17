import { defineMessages } from '../../../ui';

export const useChatText = defineMessages(
  'chat',
  {
    mutedUntil: 'Muted in chat until {{time}}',
    filtered: 'Filtered',
    reported: 'Reported',
    reporter: 'Reporter',
    to: 'to {{name}}',
  },
  {
    mutedUntil: '禁言至 {{time}}',
    filtered: '含屏蔽词',
    reported: '被举报人',
    reporter: '举报人',
    to: '发给 {{name}}',
  },
);
