import type { Feature } from '../../../hooks/feature';
import type { Module } from '../../module';
import { ChatSettings } from './chat-settings';
import { deliverChat } from './delivery';
import { FilteredWord } from './filtered-word';
import { ChatResolver } from './game.resolver';
import { keepEvidence } from './moderation/evidence';
import { MuteResolver } from './moderation/mutes.resolver';
import { ChatSearchResolver } from './moderation/search.resolver';
import { chatData, chatLinks } from './player-data';

export { chatDemo, sampleWords } from './demo';

declare module '../../../core/permissions' {
  interface ModulePermissions {
    'chat.read': true;
    'chat.mute': true;
  }
}

export const chatPermissions: Module['permissions'] = {
  'chat.read': {
    group: 'players',
    label: ['Search chat, private lines too', '搜索聊天记录（含私聊）'],
    roles: ['support'],
  },
  'chat.mute': { group: 'players', label: ['Mute players in chat', '禁言玩家'], roles: ['support'] },
};

export const chat: Feature = {
  collections: [ChatSettings, FilteredWord],
  gameResolvers: [ChatResolver],
  adminResolvers: [ChatSearchResolver, MuteResolver],
  on: { reportFiled: keepEvidence },
  playerData: chatData,
  playerLinks: chatLinks,
  start: deliverChat,
};
