import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, declareEnum, Help, Label, Secret, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';

export const ApiKeyStatus = { ACTIVE: 'ACTIVE', EXPIRED: 'EXPIRED', REVOKED: 'REVOKED' } as const;
export type ApiKeyStatus = keyof typeof ApiKeyStatus;

declareEnum('ApiKeyStatus', ApiKeyStatus, {
  ACTIVE: ['Active', '有效'],
  EXPIRED: ['Expired', '已过期'],
  REVOKED: ['Revoked', '已吊销'],
});

@ObjectType('ApiKey')
@Label('API key', 'API 密钥')
export class ApiKeyView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => String)
  @Label('Starts with', '密钥开头')
  @Widget('code')
  prefix!: string;

  @Field(() => ApiKeyStatus)
  @Label('Status', '状态')
  status!: ApiKeyStatus;

  @Field(() => [String])
  @Label('Permissions', '权限')
  @Widget('permissions')
  permissions!: readonly string[];

  @Field(() => SafeInt, { nullable: true })
  @Label('Grant ceiling', '单次发放上限')
  grantCeiling!: number | null;

  @Field(() => String)
  @Label('Created by', '创建者')
  createdBy!: string;

  @Field(() => DateTime)
  @Label('Created', '创建时间')
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Expires', '过期时间')
  expiresAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'To the minute.' })
  @Label('Last used', '最近使用')
  lastUsedAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Revoked', '吊销时间')
  revokedAt!: Date | null;
}

export const ApiKeyConnection = connectionOf(ApiKeyView, 'ApiKey');

@ObjectType()
export class NewApiKey {
  @Field(() => ApiKeyView)
  apiKey!: ApiKeyView;

  @Field(() => String, { description: 'Send it as "Authorization: Bearer …".' })
  @Label('API key', 'API 密钥')
  @Secret()
  token!: string;
}

@InputType()
export class CreateApiKeyInput {
  @Field(() => String)
  @Label('Name', '名称')
  @Help('The audit log shows this name as the actor.', '审计日志会以此名称作为操作者。')
  @Constraint({ minLength: 1, maxLength: 64 })
  name!: string;

  @Field(() => DateTime, { nullable: true })
  @Label('Expires', '过期时间')
  expiresAt?: Date | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Grant ceiling', '单次发放上限')
  @Help(
    'The most that it may give a player at a time. Default: your own.',
    '单次最多可向玩家发放的数量。默认与你的上限相同。',
  )
  @Constraint({ min: 0 })
  grantCeiling?: number | null;

  @Field(() => [String])
  @Label('Permissions', '权限')
  @Widget('permissions')
  permissions!: string[];
}
