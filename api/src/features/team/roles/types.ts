import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Message } from '../../../core/messages';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, Label, Widget } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

@ObjectType('Role')
@Label('Role', '角色权限')
export class RoleView {
  @Field(() => ID)
  id!: string;

  @SpokenField(() => String)
  @Label('Name', '名称')
  name!: string | Message;

  @Field(() => Boolean)
  @Label('Built in', '内置')
  builtIn!: boolean;

  @Field(() => Int)
  @Label('Members', '成员数')
  staffCount!: number;

  @Field(() => SafeInt, { nullable: true })
  @Label('Grant ceiling', '单次发放上限')
  grantCeiling!: number | null;

  @Field(() => [String])
  @Label('Permissions', '权限')
  @Widget('permissions')
  permissions!: readonly string[];
}

export const RoleConnection = connectionOf(RoleView, 'Role');

@InputType()
export class RoleInput {
  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ minLength: 1, maxLength: 64 })
  name!: string;

  @Field(() => [String])
  @Label('Permissions', '权限')
  @Widget('permissions')
  permissions!: string[];
}

@ObjectType()
class PermissionName {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;
}

@ObjectType()
export class PermissionGroup {
  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;

  @Field(() => [PermissionName])
  permissions!: PermissionName[];
}
