import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { hashPassword } from '../../../core/passwords';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { createStaff } from './create-staff';
import { findMember, listStaff, readMember } from './directory';
import { changeStaffRole, deleteStaff, setStaffDisabled } from './manage-staff';
import { CreateStaffInput, RoleArg, StaffArgs, StaffConnection, StaffView } from './types';

@Resolver()
export class StaffResolver {
  @Query(() => StaffConnection)
  @Requires('team.manage')
  @Label('Staff', '成员')
  @Help('The people who can sign in to this console.', '可以登录本控制台的人员。')
  @Resource({
    group: 'team',
    icon: 'users',
    title: 'username',
    columns: ['username', 'roleId', 'status', 'totpEnabled', 'lastSignInAt'],
    detail: 'staffMember',
  })
  staffMembers(@Args(() => StaffArgs) args: StaffArgs, @Ctx() { services }: Context) {
    return listStaff(services, args);
  }

  @Query(() => StaffView, { nullable: true })
  @Requires('team.manage')
  staffMember(@IdArg() id: string, @Ctx() { services }: Context) {
    return findMember(services, id);
  }

  @Mutation(() => StaffView, { description: 'For scripts. People are better served by `inviteStaff`.' })
  @Requires('team.manage')
  @Label('Add staff member', '添加成员')
  async createStaff(@Arg('input', () => CreateStaffInput) input: CreateStaffInput, @Ctx() { run }: MutationContext) {
    const details = {
      username: input.username,
      roleId: input.roleId,
      passwordHash: await hashPassword(input.password),
    };
    return run(async (command) => readMember(command, (await createStaff(command, details)).id));
  }

  @Mutation(() => StaffView)
  @Requires('team.manage')
  @Label('Change role', '更改角色权限')
  @Help('The new role applies from their next request.', '新角色从该成员的下一次请求起生效。')
  @Action({ on: 'Staff', target: 'id', prefill: true, icon: 'shield' })
  changeStaffRole(@IdArg() id: string, @RoleArg() roleId: string, @Ctx() { run }: MutationContext) {
    return run((command) => changeStaffRole(command, id, roleId));
  }

  @Mutation(() => StaffView)
  @Requires('team.manage')
  @Label('Disable member', '停用成员')
  @Help(
    '{username} is signed out everywhere and cannot sign in until enabled again. API keys that they created keep working.',
    '{username} 将在所有设备上退出，重新启用前无法登录。其创建的 API 密钥仍然有效。',
  )
  @Action({ on: 'Staff', target: 'id', when: '!disabled', danger: true, icon: 'ban' })
  @Shows({ fields: ['roleId'] })
  disableStaff(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => setStaffDisabled(command, id, true));
  }

  @Mutation(() => StaffView)
  @Requires('team.manage')
  @Label('Enable member', '启用成员')
  @Help('{username} can sign in again with their password.', '{username} 可以再次使用原密码登录。')
  @Action({ on: 'Staff', target: 'id', when: 'disabled', icon: 'circle-check' })
  @Shows({ fields: ['roleId'] })
  enableStaff(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => setStaffDisabled(command, id, false));
  }

  @Mutation(() => Boolean)
  @Requires('team.manage')
  @Label('Delete member', '删除成员')
  @Help(
    '{username} is removed for good. Their audit entries stay, and API keys that they created keep working.',
    '{username} 将被永久删除。其审计记录会保留，其创建的 API 密钥仍然有效。',
  )
  @Action({ on: 'Staff', target: 'id', danger: true, icon: 'trash-2' })
  @Shows({ fields: ['roleId'] })
  deleteStaff(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteStaff(command, id));
  }
}
