import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { PASSWORD_CONSTRAINT } from '../../core/passwords';
import { connectionOf } from '../../graphql/connection';
import { Constraint, Label, Reference, Secret, Widget } from '../../graphql/directives/decorators';
import { DateTime } from '../../graphql/scalars';

@ObjectType()
export class Viewer {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  username!: string;

  @Field(() => String)
  roleName!: string;

  @Field(() => [String])
  permissions!: string[];
}

@ObjectType()
export class StaffToken {
  @Field(() => String, { description: 'Send it as "Authorization: Bearer …".' })
  @Secret()
  token!: string;

  @Field(() => DateTime)
  expiresAt!: Date;
}

@ObjectType('Role')
@Label('Role', '角色权限')
export class RoleView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => Boolean)
  @Label('Built in', '内置')
  builtIn!: boolean;

  @Field(() => [String])
  @Label('Permissions', '权限')
  permissions!: readonly string[];
}

export const RoleConnection = connectionOf(RoleView, 'Role');

@ObjectType('Staff')
@Label('Staff member', '成员')
export class StaffView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Username', '用户名')
  username!: string;

  @Field(() => ID)
  @Label('Role', '角色权限')
  @Reference('Role')
  roleId!: string;

  @Field(() => DateTime)
  @Label('Joined', '加入时间')
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Last sign-in', '最近登录')
  lastSignInAt!: Date | null;
}

export const StaffConnection = connectionOf(StaffView, 'Staff');

@InputType()
export class CreateStaffInput {
  @Field(() => String)
  @Label('Username', '用户名')
  username!: string;

  @Field(() => String)
  @Label('Password', '密码')
  @Secret()
  @Widget('password')
  @Constraint(PASSWORD_CONSTRAINT)
  password!: string;

  @Field(() => ID)
  @Label('Role', '角色权限')
  @Reference('Role')
  roleId!: string;
}
