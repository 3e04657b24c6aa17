import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { ApprovalPolicy } from '../../../core/database';
import { Constraint, declareEnum, Help, Label, Widget } from '../../../graphql/directives/decorators';

declareEnum('ApprovalPolicy', ApprovalPolicy, {
  NEVER: ['Never', '从不'],
  ON_WARNINGS: ['When the review has warnings', '审阅出现警告时'],
  ALWAYS: ['Always', '始终'],
});

@ObjectType('TeamPolicy')
export class TeamPolicyView {
  @Field(() => Int)
  @Label('Audit retention', '审计日志保留天数')
  auditRetentionDays!: number;

  @Field(() => Int)
  @Label('Erasure delay', '抹除等待天数')
  erasureDelayDays!: number;

  @Field(() => Boolean)
  @Label('Two-step sign-in', '两步验证')
  requireTotp!: boolean;

  @Field(() => ApprovalPolicy)
  @Label('Approval', '发布批准')
  approval!: ApprovalPolicy;

  @Field(() => String)
  @Label('Time zone', '时区')
  timeZone!: string;
}

@InputType({ description: 'A field that is left out keeps its value.' })
export class TeamPolicyInput {
  @Field(() => Int, { nullable: true })
  @Label('Keep audit entries for (days)', '审计日志保留天数')
  @Help('Older entries are deleted for good.', '超过该天数的记录将被永久删除。')
  @Constraint({ min: 7, max: 3650 })
  auditRetentionDays?: number | null;

  @Field(() => Int, { nullable: true })
  @Label("Days before a player's erasure is carried out", '玩家数据抹除前的等待天数')
  @Help('Until then it can be cancelled.', '在此之前可以取消抹除。')
  @Constraint({ min: 0, max: 90 })
  erasureDelayDays?: number | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Require two-step sign-in', '强制两步验证')
  @Help(
    'A member without an authenticator app can do nothing until they set one up. API keys are not affected.',
    '未绑定身份验证器的成员在完成绑定前无法进行任何操作。API 密钥不受影响。',
  )
  requireTotp?: boolean | null;

  @Field(() => ApprovalPolicy, { nullable: true })
  @Label('A release needs a second person’s approval', '发布需要另一位成员批准')
  @Help(
    'Any other member who may publish can approve. A rollback never waits.',
    '任何其他有发布权限的成员都可以批准。回滚无需等待批准。',
  )
  approval?: ApprovalPolicy | null;

  @Field(() => String, { nullable: true, description: 'An IANA name, such as Asia/Shanghai.' })
  @Label("Time zone of the overview's days", '概览按此时区划分日期')
  @Help(
    'A change applies from now on. Days that have been counted keep their figures.',
    '修改仅对此后的数据生效，已统计的日期保持不变。',
  )
  @Widget('timeZone')
  @Constraint({ maxLength: 64 })
  timeZone?: string | null;
}
