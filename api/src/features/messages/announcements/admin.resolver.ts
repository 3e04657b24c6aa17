import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Announcement } from '../../../core/database';
import { IdArg, IntArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { AnnouncementConnection, AnnouncementInput, AnnouncementListArgs, AnnouncementView } from './admin-types';
import { listAnnouncements } from './list-announcements';
import { stateOf } from './state';
import { createAnnouncement, deleteAnnouncement, switchAnnouncement, updateAnnouncement } from './write-announcements';

const InputArg = () => Arg('input', () => AnnouncementInput);

@Resolver(() => AnnouncementView)
export class AnnouncementAdminResolver {
  @Query(() => AnnouncementConnection, { description: 'Newest first.' })
  @Requires('messages.read')
  @Label('Announcements', '公告')
  @Help(
    'News for every player, or for a segment. A change takes effect at once, without a release.',
    '面向全体玩家或某个分群的消息。修改立即生效，无需发布版本。',
  )
  @Resource({
    group: 'messages',
    icon: 'megaphone',
    title: 'title',
    columns: ['title', 'state', 'segmentId', 'important', 'startsAt', 'endsAt', 'readCount'],
    detail: 'announcement',
  })
  announcements(@Args(() => AnnouncementListArgs) args: AnnouncementListArgs, @Ctx() { services }: Context) {
    return listAnnouncements(services, args);
  }

  @Query(() => AnnouncementView, { nullable: true })
  @Requires('messages.read')
  announcement(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.announcement.findUnique({ where: { id } });
  }

  @FieldResolver()
  state(@Root() row: Announcement, @Ctx() { services }: Context) {
    return stateOf(row, services.clock.now());
  }

  @FieldResolver()
  readCount(@Root() { id }: Announcement, @Ctx() { services }: Context) {
    return services.db.client.announcementRead.count({ where: { announcementId: id } });
  }

  @Mutation(() => AnnouncementView)
  @Requires('messages.write')
  @Label('Create announcement', '新建公告')
  createAnnouncement(@InputArg() input: AnnouncementInput, @Ctx() { run }: MutationContext) {
    return run((command) => createAnnouncement(command, input));
  }

  @Mutation(() => AnnouncementView)
  @Requires('messages.write')
  @Label('Edit announcement', '编辑公告')
  updateAnnouncement(
    @IdArg() id: string,
    @IntArg('revision') revision: number,
    @InputArg() input: AnnouncementInput,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => updateAnnouncement(command, id, revision, input));
  }

  @Mutation(() => AnnouncementView)
  @Requires('messages.write')
  @Label('Switch on', '开启')
  @Help('Players see it while its window is open.', '在展示时间内，玩家将看到此公告。')
  @Action({ on: 'Announcement', target: 'id', when: '!enabled', bulk: true, icon: 'eye' })
  @Shows({ fields: ['body', 'startsAt', 'endsAt', 'segmentId'] })
  switchAnnouncementOn(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => switchAnnouncement(command, id, true));
  }

  @Mutation(() => AnnouncementView)
  @Requires('messages.write')
  @Label('Switch off', '关闭')
  @Help('Players stop seeing it at once. It can be switched on again.', '玩家将立即看不到此公告，之后可以重新开启。')
  @Action({ on: 'Announcement', target: 'id', when: 'enabled', bulk: true, icon: 'ban' })
  switchAnnouncementOff(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => switchAnnouncement(command, id, false));
  }

  @Mutation(() => Boolean)
  @Requires('messages.write')
  @Label('Delete', '删除')
  @Help('The announcement and its read marks are deleted for good.', '此公告及其已读记录将被永久删除。')
  @Action({ on: 'Announcement', target: 'id', bulk: true, danger: true, icon: 'trash-2' })
  @Shows({ fields: ['body', 'startsAt', 'endsAt'] })
  deleteAnnouncement(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteAnnouncement(command, id));
  }
}
