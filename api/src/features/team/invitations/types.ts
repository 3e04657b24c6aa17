import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Label, Reference, Secret } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('StaffLink')
export class StaffLinkView {
  @Field(() => ID)
  staffId!: string;

  @Field(() => String)
  @Label('One-time link', '一次性链接')
  @Secret()
  url!: string;

  @Field(() => DateTime)
  expiresAt!: Date;
}

@ObjectType({ description: 'Whom the link of an invitation or a reset is for.' })
export class Invitation {
  @Field(() => String)
  username!: string;

  @Field(() => String)
  roleName!: string;
}

@InputType()
export class InviteStaffInput {
  @Field(() => String)
  @Label('Username', '用户名')
  username!: string;

  @Field(() => ID)
  @Label('Role', '角色权限')
  @Reference('Role')
  roleId!: string;
}
