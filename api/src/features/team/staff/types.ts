import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PASSWORD_CONSTRAINT } from '../../../core/passwords';
import { IdArg, stack } from '../../../graphql/arguments';
import { connectionOf, SearchArgs } from '../../../graphql/connection';
import { Constraint, declareEnum, Label, Reference, Secret, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';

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

  @Field(() => Boolean)
  totpEnabled!: boolean;

  @Field(() => Boolean, { description: 'By team policy. Until `totpEnabled`, the viewer can do nothing but enrol.' })
  totpRequired!: boolean;

  @Field(() => Int)
  recoveryCodesLeft!: number;

  @Field(() => SafeInt, { nullable: true, description: 'The most of one thing that may be given or taken at a time.' })
  grantCeiling!: number | null;
}

@ObjectType()
export class StaffToken {
  @Field(() => String, { description: 'Send it as "Authorization: Bearer …".' })
  @Secret()
  token!: string;

  @Field(() => DateTime)
  expiresAt!: Date;
}

export const StaffStatus = {
  ACTIVE: 'ACTIVE',
  PENDING: 'PENDING',
  LINK_EXPIRED: 'LINK_EXPIRED',
  DISABLED: 'DISABLED',
} as const;
export type StaffStatus = keyof typeof StaffStatus;

declareEnum('StaffStatus', StaffStatus, {
  ACTIVE: ['Active', '正常'],
  PENDING: ['Link not used yet', '链接待使用'],
  LINK_EXPIRED: ['Link expired', '链接已失效'],
  DISABLED: ['Disabled', '已停用'],
});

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

  @Field(() => StaffStatus)
  @Label('Status', '状态')
  status!: StaffStatus;

  @Field(() => Boolean)
  @Label('Disabled', '已停用')
  disabled!: boolean;

  @Field(() => Boolean)
  @Label('Two-step sign-in', '两步验证')
  totpEnabled!: boolean;

  @Field(() => DateTime)
  @Label('Joined', '加入时间')
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Last sign-in', '最近登录')
  lastSignInAt!: Date | null;
}

export const StaffConnection = connectionOf(StaffView, 'Staff');

@ArgsType()
export class StaffArgs extends SearchArgs {
  @Field(() => ID, { nullable: true })
  roleId?: string | null;
}

export const RoleArg = () => stack(IdArg('roleId'), Label('Role', '角色权限'), Reference('Role'));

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
