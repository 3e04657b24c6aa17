import { withMessages } from '../../core/messages';

export const MESSAGES = {
  guildFull: ['{name} is full.', '{name} 已满员。'],
  tooManyOwnApplications: ['You have too many applications waiting.', '你等待中的申请过多。'],
  tooManyApplications: ['{name} has too many applications waiting.', '{name} 等待处理的申请过多。'],
  noSuchApplication: ['There is no such application. It may have been withdrawn.', '找不到该申请，它可能已被撤回。'],
  notInGuild: ['{name} is not in a guild.', '{name} 不在任何公会中。'],
  onlyLeader: ["Only the guild's leader may do this.", '只有会长才能执行此操作。'],
  alreadyInGuild: ['{name} is already in a guild.', '{name} 已经在公会中。'],
  leaderCannotLeave: ['Hand the guild over or disband it before you leave.', '请先转让或解散公会，再退出。'],
  guildExists: ['There is already a guild called "{name}".', '已存在名为“{name}”的公会。'],
  leaderCannotBeRemoved: ['The leader cannot be removed. Hand the guild over first.', '不能移除会长，请先转让公会。'],
  alreadyLeader: ['{name} already leads the guild.', '{name} 已经是会长。'],
  withLimit: ['{message} The limit is {limit}.', '{message}上限是 {limit}。'],
  ownCharacter: ['That is one of your own characters.', '这是你自己的角色。'],
  reportDecided: ['{decidedBy} has already decided this report: {state}.', '{decidedBy} 已处理此举报。'],
  reportedErased: [
    'The reported player has been erased. The report can only be dismissed.',
    '被举报的玩家已被抹除，此举报只能不予处理。',
  ],
  reportedGone: ['The reported character is gone for good.', '被举报的角色已被永久删除。'],
  alreadyReported: [
    'You have already reported this character. Support has yet to decide.',
    '你已举报过此角色，客服尚未处理。',
  ],
  tooManyReports: ['Too many of your reports are still waiting for support.', '你等待客服处理的举报过多。'],
  ownFriendsFull: ['Your friend list is full.', '你的好友列表已满。'],
  friendsFull: ['The friend list of {name} is full.', '{name} 的好友列表已满。'],
  unblockFirst: ['Unblock {name} first.', '请先取消屏蔽 {name}。'],
  tooManyOwnRequests: ['You have too many unanswered friend requests.', '你未获答复的好友申请过多。'],
  tooManyRequests: ['{name} has too many friend requests waiting.', '{name} 等待处理的好友申请过多。'],
  noSuchRequest: [
    'There is no friend request from {name}. It may have been cancelled.',
    '没有来自 {name} 的好友申请，它可能已被取消。',
  ],
  unfriendFirst: ['{name} is a friend. Remove the friend first.', '{name} 是你的好友，请先删除好友。'],
  enemiesFull: ['Your enemy list is full.', '你的仇人列表已满。'],
  blocksFull: ['Your block list is full.', '你的屏蔽列表已满。'],
  guild: ['guild', '公会'],
  guildMember: ['guild member', '公会成员'],
  report: ['report', '举报'],
} as const;

export const say = withMessages('community', MESSAGES);
