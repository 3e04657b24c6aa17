import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, FieldResolver, Info, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg, stack, TextArg } from '../../../graphql/arguments';
import { PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Constraint, Label, Requires, Resource, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { AccountView, findAccountView } from '../accounts';
import { listIdentities, providersOfAccount } from './identities';
import { addNote, deleteNote, listNotes } from './notes';
import { signInLockedUntil } from './sign-in-lock';
import { readTimeline } from './timeline';
import { IdentityConnection, StaffNoteConnection, StaffNoteView, TimelineEntryConnection } from './types';

const NoteArg = () =>
  stack(TextArg('text'), Label('Note', '备注'), Widget('multiline'), Constraint({ minLength: 1, maxLength: 4000 }));

@Resolver(() => AccountView)
export class PlayerPageResolver {
  @Query(() => AccountView, { nullable: true })
  @Requires('players.read')
  account(@IdArg() id: string, @Ctx() { services: { db, clock } }: Context) {
    return findAccountView(db.client, id, clock.now());
  }

  @FieldResolver(() => DateTime, { nullable: true })
  @Label('Sign-in locked until', '登录锁定至')
  signInLockedUntil(@Root() account: AccountView, @Ctx() { services }: Context) {
    return signInLockedUntil(services, account);
  }

  @FieldResolver(() => Boolean)
  @Label('Sign-in locked', '登录已锁定')
  async signInLocked(@Root() account: AccountView, @Ctx() { services }: Context) {
    return (await signInLockedUntil(services, account)) !== null;
  }

  @FieldResolver(() => [String], { description: 'Of the linked identities, such as "apple". Devices are left out.' })
  @Label('Signs in with', '第三方登录')
  providers(@Root() account: AccountView, @Ctx() { services }: Context) {
    return providersOfAccount(services.db.client, account.id);
  }

  @Query(() => TimelineEntryConnection, {
    description: 'What the player did and what staff did to them, newest first.',
  })
  @Requires('players.read')
  timeline(
    @IdArg('accountId') id: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
    @Info() { schema }: GraphQLResolveInfo,
  ) {
    return readTimeline(context, schema, id, page);
  }

  @Query(() => IdentityConnection)
  @Requires('players.read')
  @Label('Devices and identities', '设备与第三方身份')
  @Resource({ title: 'provider', columns: ['provider', 'platform', 'subject', 'lastUsedAt'] })
  identities(@IdArg('accountId') id: string, @Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return listIdentities(services.db.client, id, page);
  }

  @Query(() => StaffNoteConnection, { description: 'Newest first. The player never sees them.' })
  @Requires('players.read')
  @Label('Notes', '备注')
  @Resource({ title: 'text', columns: ['text', 'authorName', 'createdAt'] })
  staffNotes(
    @IdArg('accountId') id: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services, actor }: Context,
  ) {
    return listNotes(services.db.client, actor, id, page);
  }

  @Mutation(() => StaffNoteView)
  @Requires('players.manage')
  @Label('Add note', '添加备注')
  @Action({ on: 'StaffNote', icon: 'plus' })
  addStaffNote(@IdArg('accountId') id: string, @NoteArg() text: string, @Ctx() { run }: MutationContext) {
    return run((command) => addNote(command, id, text));
  }

  @Mutation(() => Boolean)
  @Requires('players.manage')
  @Label('Delete note', '删除备注')
  @Action({ on: 'StaffNote', target: 'id', danger: true, icon: 'trash-2' })
  deleteStaffNote(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteNote(command, id));
  }
}
