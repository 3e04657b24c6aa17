import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { hashPassword } from '../../core/passwords';
import { IdArg } from '../../graphql/arguments';
import { SearchArgs } from '../../graphql/connection';
import type { Context, MutationContext } from '../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../graphql/directives/decorators';
import { createStaff } from './create-staff';
import { findRole, listRoles, listStaff } from './directory';
import { CreateStaffInput, RoleConnection, RoleView, StaffConnection, StaffView } from './types';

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
    columns: ['username', 'roleId', 'lastSignInAt'],
    detail: 'staffMember',
  })
  staffMembers(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listStaff(services.db.client, args);
  }

  @Query(() => StaffView, { nullable: true })
  @Requires('team.manage')
  staffMember(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.staff.findUnique({ where: { id } });
  }

  @Query(() => RoleConnection)
  @Requires('team.manage')
  @Label('Roles', '角色权限')
  @Help('What each member of staff may see and do.', '每位成员可以查看和操作的范围。')
  @Resource({ group: 'team', icon: 'shield', title: 'name', columns: ['name', 'permissions'], detail: 'role' })
  roles(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listRoles(services.db.client, args);
  }

  @Query(() => RoleView, { nullable: true })
  @Requires('team.manage')
  role(@IdArg() id: string, @Ctx() { services }: Context) {
    return findRole(services.db.client, id);
  }

  @Mutation(() => StaffView)
  @Requires('team.manage')
  @Label('Add staff member', '添加成员')
  @Action({ on: 'Staff', icon: 'plus' })
  async createStaff(@Arg('input', () => CreateStaffInput) input: CreateStaffInput, @Ctx() { run }: MutationContext) {
    const passwordHash = await hashPassword(input.password);
    return run((command) => createStaff(command, { username: input.username, roleId: input.roleId, passwordHash }));
  }
}
