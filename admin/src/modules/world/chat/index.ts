import { detail, type ConsoleFeature } from '../../../console';
import { MuteNotice } from './mute-notice';
import { Conversation, Evidence, PlayerChat } from './panels';

const CHAT_TAB = { tab: 'chat', label: { en: 'Chat', zh: '聊天' } };

export default {
  details: [
    detail('ChatLine', {
      main: [Conversation],
      side: [
        {
          facts: ['text', 'senderAccountId', 'channel', 'guildId', 'recipientAccountId', 'sentAt', 'senderMutedUntil'],
          filled: true,
        },
      ],
    }),
  ],
  slots: [
    { type: 'Account', place: 'detail', order: 0, component: MuteNotice },
    { type: 'Account', place: 'detail', area: CHAT_TAB, needs: 'chatLines', component: PlayerChat },
    { type: 'Report', place: 'detail', needs: 'reportEvidence', component: Evidence },
  ],
} satisfies ConsoleFeature;
