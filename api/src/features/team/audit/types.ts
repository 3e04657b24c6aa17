import { ArgsType, Field, ID, InputType, ObjectType } from 'type-graphql';
import { AuditOutcome } from '../../../core/database';
import type { Json } from '../../../core/json';
import type { Message } from '../../../core/messages';
import { connectionOf, SearchArgs, TimeRange } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Requires, Widget } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

declareEnum('AuditOutcome', AuditOutcome, {
  SUCCEEDED: ['Succeeded', '成功'],
  REFUSED: ['Refused', '被拒绝'],
  FAILED: ['Failed', '失败'],
});

@ObjectType('AuditLog')
@Label('Audit entry', '审计记录')
export class AuditLogView {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => String)
  @Label('Actor', '操作者')
  actorName!: string;

  @Field(() => String)
  @Label('Kind of actor', '操作者类型')
  actorKind!: string;

  @Field(() => ID, { nullable: true })
  @Label('Actor id', '操作者 ID')
  actorId!: string | null;

  @Field(() => String, { nullable: true })
  @Label('IP address', 'IP 地址')
  @Requires('personal.read')
  address!: string | null;

  @Field(() => String, { description: 'The name of the mutation, such as "banPlayer".' })
  @Label('Name in the API', 'API 名称')
  @Widget('code')
  action!: string;

  @Field(() => ID, { nullable: true, description: 'Null when it is about no player, or about several.' })
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Kind of target', '对象类型')
  targetType!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Target', '对象')
  @Widget('auditTarget')
  targetId!: string | null;

  @Field(() => AuditOutcome)
  @Label('Outcome', '结果')
  outcome!: AuditOutcome;

  @Field(() => String, { nullable: true })
  @Label('Error code', '错误代码')
  errorCode!: string | null;

  @SpokenField(() => String, { nullable: true })
  @Label('Error', '错误')
  errorMessage!: Message | null;

  @Field(() => String, { nullable: true })
  @Label('Reason', '原因')
  reason!: string | null;

  @Field(() => [String], { nullable: true })
  @Label('Accepted warnings', '已接受的警告')
  acceptedWarnings!: string[] | null;

  @Field(() => JsonScalar, { nullable: true })
  @Label('Arguments', '参数')
  arguments!: Json;

  @Field(() => JsonScalar, { nullable: true })
  @Label('Before', '修改前')
  before!: Json;

  @Field(() => JsonScalar, { nullable: true })
  @Label('After', '修改后')
  after!: Json;
}

export const AuditLogConnection = connectionOf(AuditLogView, 'AuditLog');

@InputType()
class AuditLogFilter {
  @Field(() => ID, { nullable: true, description: 'Whatever concerns this player, alone or among others.' })
  @Label('Player', '玩家')
  @Reference('Account')
  accountId?: string | null;

  @Field(() => ID, { nullable: true, description: 'What this member did, and what was done to them.' })
  @Label('Member', '成员')
  @Reference('Staff')
  staffId?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Actor', '操作者')
  actorName?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Action', '操作')
  action?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Target', '对象')
  targetId?: string | null;

  @Field(() => AuditOutcome, { nullable: true })
  @Label('Outcome', '结果')
  outcome?: AuditOutcome | null;

  @Field(() => TimeRange, { nullable: true })
  @Label('Time', '时间')
  at?: TimeRange | null;
}

@ArgsType()
export class AuditLogArgs extends SearchArgs {
  @Field(() => AuditLogFilter, { nullable: true })
  filter?: AuditLogFilter | null;
}
