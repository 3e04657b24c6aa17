import type { Command } from '../../core/command';
import type { Character, Guild } from '../../core/database';
import { sendNotice, type NoticeText } from '../../features/messages/mail';

type Named = Pick<Character, 'accountId' | 'name'>;
export type Letter = NoticeText & { to: string[]; names: Named[] };

/** An inbox belongs to an account, so a letter says which of its characters is meant. */
const to = (recipient: Named, ...others: Named[]) => ({ to: [recipient.accountId], names: [recipient, ...others] });

export const LETTERS = {
  friendRequested: (own: Named, other: Named): Letter => ({
    ...to(own, other),
    title: ['Friend request', '好友请求'],
    body: [`${other.name} would like to be friends with ${own.name}.`, `${other.name} 想加 ${own.name} 为好友。`],
  }),
  befriended: (own: Named, other: Named): Letter => ({
    ...to(own, other),
    title: ['New friend', '新的好友'],
    body: [`${own.name} and ${other.name} are now friends.`, `${own.name} 和 ${other.name} 已成为好友。`],
  }),
  applied: (leader: Named, applicant: Named, guild: Guild): Letter => ({
    ...to(leader, applicant),
    title: ['Guild application', '入会申请'],
    body: [`${applicant.name} has applied to join ${guild.name}.`, `${applicant.name} 申请加入公会「${guild.name}」。`],
  }),
  accepted: (own: Named, guild: Guild): Letter => ({
    ...to(own),
    title: ['Application accepted', '入会申请已通过'],
    body: [`${own.name} is now a member of ${guild.name}.`, `${own.name} 已加入公会「${guild.name}」。`],
  }),
  declined: (own: Named, guild: Guild): Letter => ({
    ...to(own),
    title: ['Application declined', '入会申请未通过'],
    body: [
      `${guild.name} declined the application of ${own.name}.`,
      `公会「${guild.name}」拒绝了 ${own.name} 的申请。`,
    ],
  }),
  removed: (own: Named, guild: Guild): Letter => ({
    ...to(own),
    title: ['Removed from the guild', '已被移出公会'],
    body: [`${own.name} was removed from ${guild.name}.`, `${own.name} 已被移出公会「${guild.name}」。`],
  }),
  madeLeader: (own: Named, guild: Guild): Letter => ({
    ...to(own),
    title: ['You lead the guild', '你已成为会长'],
    body: [`${own.name} is now the leader of ${guild.name}.`, `${own.name} 已成为公会「${guild.name}」的会长。`],
  }),
  disbanded: (accountIds: string[], guild: Guild): Letter => ({
    ...{ to: accountIds, names: [] },
    title: ['Guild disbanded', '公会已解散'],
    body: [`${guild.name} has been disbanded.`, `公会「${guild.name}」已解散。`],
  }),
  guildRenamed: (accountIds: string[], guild: Guild, name: string): Letter => ({
    ...{ to: accountIds, names: [] },
    title: ['Guild renamed', '公会已更名'],
    body: [`Support has renamed ${guild.name} to ${name}.`, `客服已将公会「${guild.name}」更名为「${name}」。`],
  }),
  reportReviewed: (own: Named, other: Named): Letter => ({
    ...to(own, other),
    title: ['Your report was reviewed', '你的举报已处理'],
    body: [
      `Support has reviewed your report about ${other.name}. Thank you.`,
      `客服已处理你对 ${other.name} 的举报，感谢反馈。`,
    ],
  }),
  warned: (own: Named, message: string): Letter => ({
    ...to(own),
    title: ['A warning from support', '来自客服的警告'],
    body: [
      `${own.name} has been warned for breaking the rules.\n\n${message}`.trim(),
      `${own.name} 因违反规则受到警告。\n\n${message}`.trim(),
    ],
  }),
  renamed: (own: Named, name: string): Letter => ({
    ...to(own),
    title: ['Character renamed', '角色已更名'],
    body: [
      `The name ${own.name} broke the rules. Support has changed it to ${name}.`,
      `名称 ${own.name} 违反规则，客服已将其改为 ${name}。`,
    ],
  }),
};

export function send(command: Command, { to: accountIds, names, ...text }: Letter): Promise<void> {
  const namedAccountIds = names.map(({ accountId }) => accountId);
  return sendNotice(command, { ...text, channel: 'SOCIAL', accountIds, namedAccountIds });
}
