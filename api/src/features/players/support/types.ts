import { Field, ID, ObjectType } from 'type-graphql';
import type { Json } from '../../../core/json';
import { connectionOf } from '../../../graphql/connection';
import { Label, Requires, Secret } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../graphql/scalars';

@ObjectType()
export class NewPassword {
  @Field(() => String)
  @Label('New password', '新密码')
  @Secret()
  password!: string;
}

@ObjectType()
export class RecoveryCode {
  @Field(() => String)
  @Label('Recovery code', '恢复码')
  @Secret()
  code!: string;

  @Field(() => DateTime)
  @Label('Valid until', '有效期至')
  expiresAt!: Date;
}

@ObjectType({ description: 'A password for a player with a username, a recovery code for any other.' })
export class SecuredAccount {
  @Field(() => String, { nullable: true })
  @Label('New password', '新密码')
  @Secret()
  password?: string;

  @Field(() => String, { nullable: true })
  @Label('Recovery code', '恢复码')
  @Secret()
  recoveryCode?: string;
}

@ObjectType('Identity')
@Label('Device or identity', '设备或第三方身份')
export class IdentityView {
  @Field(() => ID)
  id!: string;

  @Field(() => String, {
    description: '"device", a sign-in provider, or what the studio\'s server named, such as "steam".',
  })
  @Label('Kind', '类型')
  provider!: string;

  @Field(() => String, { nullable: true, description: "The provider's id for the player. Null for a device." })
  @Label('External id', '第三方 ID')
  @Requires('personal.read')
  subject!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Platform', '平台')
  platform!: string | null;

  @Field(() => DateTime)
  @Label('Linked', '绑定时间')
  createdAt!: Date;

  @Field(() => DateTime)
  @Label('Last used', '最近使用')
  lastUsedAt!: Date;
}

export const IdentityConnection = connectionOf(IdentityView, 'Identity');

@ObjectType('StaffNote')
@Label('Note', '备注')
export class StaffNoteView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Note', '备注')
  text!: string;

  @Field(() => String)
  @Label('Author', '作者')
  authorName!: string;

  @Field(() => DateTime)
  @Label('Written', '时间')
  createdAt!: Date;
}

export const StaffNoteConnection = connectionOf(StaffNoteView, 'StaffNote');

@ObjectType()
class Translation {
  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;
}

@ObjectType()
export class TimelineEntry {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => String, { description: 'The name of the mutation, such as "signIn" or "banPlayer".' })
  kind!: string;

  @Field(() => Translation)
  label!: Translation;

  @Field(() => String, { nullable: true, description: 'Null when the player did it.' })
  actorName?: string;

  @Field(() => String, { nullable: true })
  reason?: string | null;

  @Field(() => String, { nullable: true })
  targetType?: string | null;

  @Field(() => ID, { nullable: true })
  targetId?: string | null;

  @Field(() => JsonScalar, {
    nullable: true,
    description: "A staff action's arguments, or what is known of the client.",
  })
  details!: Json;

  @Field(() => JsonScalar, { nullable: true })
  before?: Json;

  @Field(() => JsonScalar, { nullable: true })
  after?: Json;

  @Field(() => String, { nullable: true, description: "The player's IP address." })
  @Requires('personal.read')
  address?: string | null;
}

export const TimelineEntryConnection = connectionOf(TimelineEntry, 'TimelineEntry');
