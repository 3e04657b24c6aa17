import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, NewPasswordArg, ReasonArg, SecretArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Public, Requires, Shows } from '../../../graphql/directives/decorators';
import { Viewer } from '../staff';
import { acceptInvitation, findInvitation } from './accept-link';
import { inviteStaff, resetStaff } from './links';
import { Invitation, InviteStaffInput, StaffLinkView } from './types';

@Resolver()
export class InvitationResolver {
  @Mutation(() => StaffLinkView)
  @Requires('team.manage')
  @Label('Invite member', '邀请成员')
  @Help(
    'You get a link to pass on, where they choose a password. It works once, within 3 days.',
    '你将获得一个链接，转发给对方即可设置密码。链接 3 天内有效，仅可使用一次。',
  )
  @Action({ on: 'Staff', icon: 'user-plus' })
  inviteStaff(@Arg('input', () => InviteStaffInput) input: InviteStaffInput, @Ctx() context: MutationContext) {
    return context.run((command) => inviteStaff(command, input, context.services.adminUrl()));
  }

  @Mutation(() => StaffLinkView)
  @Requires('team.manage')
  @Label('Reset sign-in', '重置登录')
  @Help(
    '{username} is signed out everywhere, and loses their password, two-step sign-in and any earlier link. You get a new link to pass on, which works once, within 3 days.',
    '{username} 将在所有设备上退出，其密码、两步验证和之前的链接全部失效。你将获得一个新链接，3 天内有效，仅可使用一次。',
  )
  @Action({ on: 'Staff', target: 'id', when: '!disabled', danger: true, icon: 'key-round' })
  @Shows({ fields: ['roleId'] })
  resetStaff(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => resetStaff(command, id, services.adminUrl()));
  }

  @Query(() => Invitation, { nullable: true, description: 'Null when the link does not work.' })
  @Public()
  invitation(@SecretArg('token') token: string, @Ctx() { services }: Context) {
    return findInvitation(services, token);
  }

  @Mutation(() => Viewer, { description: 'Uses the link of an invitation or a reset, and signs the browser in.' })
  @Public()
  @Label('Choose password by link', '通过链接设置密码')
  acceptInvitation(
    @SecretArg('token') token: string,
    @NewPasswordArg('password') password: string,
    @Ctx() context: MutationContext,
  ) {
    return acceptInvitation(context, token, password);
  }
}
