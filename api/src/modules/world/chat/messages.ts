import { withMessages } from '../../../core/messages';

export const MESSAGES = {
  muted: ['You are muted for another {time}. Reason: {reason}', '你已被禁言，剩余 {time}。原因：{reason}'],
  longerMuteStands: [
    'The player is already muted for another {time}. To shorten that, lift the mute first.',
    '该玩家已被禁言，剩余 {time}。如需缩短，请先解除禁言。',
  ],
  notMuted: ['The player is not muted.', '该玩家未被禁言。'],
  hourCount: ['{count|hour}', '{count} 小时'],
  dayCount: ['{count|day}', '{count} 天'],
  noGuildToChat: ['{name} is not in a guild.', '{name} 不在任何公会中。'],
  noPartyToChat: ['{name} is not in a party.', '{name} 不在任何队伍中。'],
  onlyForPrivate: ['is only for the channel PRIVATE', '仅适用于私聊频道'],
  searchEnds: [
    'The search read the newest {limit} lines, back to {time} UTC, and found nothing further. To search earlier ones, filter by player or time.',
    '已搜索最新的 {limit} 条消息（追溯到 {time} UTC），没有更多结果。如需搜索更早的消息，请按玩家或时间筛选。',
  ],
  chatLine: ['chat line', '聊天消息'],
  chatLines: ['chat lines', '发言'],
} as const;

export const say = withMessages('world', MESSAGES);
