import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg, stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Panel, Requires, Resource } from '../../../graphql/directives/decorators';
import { withinNumbers, withinTimes } from '../../../graphql/page-in-database';
import { COMMUNITY_TAB } from '../community-tab';
import { GuildMemberConnection, GuildMembersArgs, GuildsArgs, GuildView, GuildViewConnection } from './admin-types';
import { listMembers } from './list-members';
import { listGuilds } from './read-guilds';
import { appointLeader, disbandGuild, editNotice, removeFromGuild, renameGuild } from './staff-actions';
import { NoticeArg } from './write-guild';

const onGuild = { on: 'Guild', target: 'id' };
const onMember = { on: 'GuildMember', target: 'characterId', when: '!isLeader' };
const NameArg = () => stack(TextArg('name'), Label('Name', '名称'));

@Resolver()
export class GuildAdminResolver {
  @Query(() => GuildViewConnection, { description: 'Largest first. `search` takes any part of a name, or an id.' })
  @Requires('players.read')
  @Label('Guilds', '公会')
  @Help('The guilds that players run in the game, largest first.', '公会由玩家在游戏中创建和管理，按人数从多到少排列。')
  @Resource({
    group: 'players',
    icon: 'shield',
    title: 'name',
    columns: ['name', 'leaderId', 'memberCount', 'notice', 'createdAt'],
    detail: 'guild',
    facts: ['leaderId', 'memberCount', 'notice', 'createdAt', 'id'],
  })
  guilds(@Args(() => GuildsArgs) args: GuildsArgs, @Ctx() { services }: Context) {
    const { ids, memberCount, createdAt } = args.filter ?? {};
    return listGuilds(services.db.client, args, {
      id: ids ? { in: ids } : undefined,
      memberCount: withinNumbers(memberCount),
      createdAt: withinTimes(createdAt),
    });
  }

  @Query(() => GuildView, { nullable: true })
  @Requires('players.read')
  guild(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.guild.findUnique({ where: { id } });
  }

  @Query(() => GuildMemberConnection, { description: 'Longest-serving first.' })
  @Requires('players.read')
  @Label('Guild members', '公会成员')
  @Resource({ title: 'name', columns: ['guildId', 'characterId', 'accountId', 'role', 'level', 'joinedAt'] })
  @Panel({ on: 'Guild', by: 'guildId', title: ['Roster', '成员名单'], pageSize: 50 })
  @Panel({ on: 'Account', by: 'accountId', title: ['Guilds', '公会'], tab: COMMUNITY_TAB })
  @Panel({
    on: 'Character',
    by: 'characterId',
    title: ['Guild', '公会'],
    tab: COMMUNITY_TAB,
    fields: ['guildId', 'role', 'joinedAt'],
  })
  guildMembers(@Args(() => GuildMembersArgs) args: GuildMembersArgs, @Ctx() { services }: Context) {
    return listMembers(services.db.client, args);
  }

  @Mutation(() => GuildView)
  @Requires('community.manage')
  @Label('Rename', '更名')
  @Help('Members are told the new name by mail.', '成员会通过邮件得知新名称。')
  @Action({ ...onGuild, prefill: true, icon: 'pencil' })
  renameGuild(
    @IdArg() id: string,
    @NameArg() name: string,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => renameGuild(command, id, name));
  }

  @Mutation(() => GuildView)
  @Requires('community.manage')
  @Label('Edit notice', '编辑公会公告')
  @Help('Members see it in the game. The leader can change it again.', '成员会在游戏中看到公告，会长可以再次修改。')
  @Action({ ...onGuild, prefill: true, icon: 'megaphone' })
  setGuildNotice(
    @IdArg() id: string,
    @NoticeArg() notice: string | null | undefined,
    @ReasonArg() _reason: string,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => editNotice(command, id, notice ?? ''));
  }

  @Mutation(() => Boolean)
  @Requires('community.manage')
  @Label('Disband', '解散')
  @Help(
    'Everyone on the roster ({memberCount}) loses the guild and is told by mail. This cannot be undone.',
    '全部 {memberCount} 名成员将失去公会并收到邮件通知。此操作无法撤销。',
  )
  @Action({ ...onGuild, danger: true, icon: 'trash-2' })
  disbandGuild(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => disbandGuild(command, id));
  }

  @Mutation(() => GuildView)
  @Requires('community.manage')
  @Label('Make leader', '设为会长')
  @Help(
    '{name} takes over {guildId}. The present leader stays as a member.',
    '{name} 将接管 {guildId}，现任会长成为普通成员。',
  )
  @Action({ ...onMember, icon: 'crown' })
  appointGuildLeader(@IdArg('characterId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => appointLeader(command, id));
  }

  @Mutation(() => GuildView)
  @Requires('community.manage')
  @Label('Remove from guild', '移出公会')
  @Help('{name} leaves {guildId} and is told by mail.', '{name} 将离开 {guildId} 并收到邮件通知。')
  @Action({ ...onMember, danger: true, icon: 'log-out' })
  removeGuildMember(@IdArg('characterId') id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeFromGuild(command, id));
  }
}
