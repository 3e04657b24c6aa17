import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, stack } from '../../../graphql/arguments';
import { SearchArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Constraint, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { findRole, listRoles, permissionGroups } from './read-roles';
import { PermissionGroup, RoleConnection, RoleInput, RoleView } from './types';
import { createRole, deleteRole, setGrantCeiling, updateRole } from './write-roles';

const CeilingArg = () =>
  stack(
    Arg('grantCeiling', () => SafeInt, { nullable: true }),
    Constraint({ min: 0 }),
    Label('Grant ceiling', '单次发放上限'),
  );

@Resolver()
export class RoleResolver {
  @Query(() => RoleConnection)
  @Requires('team.manage')
  @Label('Roles', '角色权限')
  @Help('What each member of staff may see and do.', '每位成员可以查看和操作的范围。')
  @Resource({
    group: 'team',
    icon: 'shield',
    title: 'name',
    columns: ['name', 'permissions', 'grantCeiling', 'builtIn', 'staffCount'],
    detail: 'role',
  })
  roles(@Args(() => SearchArgs) args: SearchArgs, @Ctx() { services }: Context) {
    return listRoles(services, args);
  }

  @Query(() => RoleView, { nullable: true })
  @Requires('team.manage')
  role(@IdArg() id: string, @Ctx() { services }: Context) {
    return findRole(services, id);
  }

  @Query(() => [PermissionGroup], { description: 'Everything that a role or an API key can be given.' })
  @Requires('team.manage')
  permissionGroups(@Ctx() { services }: Context) {
    return permissionGroups(services.catalog);
  }

  @Mutation(() => RoleView)
  @Requires('team.manage')
  @Label('Create role', '新建角色权限')
  @Action({ on: 'Role', icon: 'plus' })
  createRole(@Arg('input', () => RoleInput) input: RoleInput, @Ctx() { run }: MutationContext) {
    return run((command) => createRole(command, input));
  }

  @Mutation(() => RoleView)
  @Requires('team.manage')
  @Label('Edit role', '编辑角色权限')
  @Help(
    'Changes apply at once. Members with this role: {staffCount}.',
    '修改立即生效。拥有此角色的成员：{staffCount} 位。',
  )
  @Action({ on: 'Role', target: 'id', when: '!builtIn', prefill: true, icon: 'pencil' })
  updateRole(@IdArg() id: string, @Arg('input', () => RoleInput) input: RoleInput, @Ctx() { run }: MutationContext) {
    return run((command) => updateRole(command, id, input));
  }

  @Mutation(() => RoleView)
  @Requires('team.manage')
  @Label('Set grant ceiling', '设置发放上限')
  @Help(
    'The most of any one currency or item that a member may give or take at a time. Leave it empty for no limit.',
    '成员单次最多可发放或扣除的任一货币或物品数量。留空表示不限。',
  )
  @Action({ on: 'Role', target: 'id', prefill: true, icon: 'coins' })
  setGrantCeiling(@IdArg() id: string, @CeilingArg() ceiling: number | undefined, @Ctx() { run }: MutationContext) {
    return run((command) => setGrantCeiling(command, id, ceiling ?? null));
  }

  @Mutation(() => Boolean)
  @Requires('team.manage')
  @Label('Delete role', '删除角色权限')
  @Help(
    'Only a role that nobody has can be deleted. Members with this role: {staffCount}.',
    '只能删除无人使用的角色。拥有此角色的成员：{staffCount} 位。',
  )
  @Action({ on: 'Role', target: 'id', when: '!builtIn', danger: true, icon: 'trash-2' })
  deleteRole(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => deleteRole(command, id));
  }
}
