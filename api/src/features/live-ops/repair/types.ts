import { Field, ID, Int, ObjectType } from 'type-graphql';
import { RepairOutcome, RepairRemedy, RepairState } from '../../../core/database';
import type { Message } from '../../../core/messages';
import { connectionOf } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';
import { LedgerCause } from '../../economy/wallet';
import { OverlayIdField } from '../../publishing/provenance';
import { AmountView, type Amount } from './amounts';

declareEnum('RepairState', RepairState, {
  RUNNING: ['Running', '进行中'],
  STOPPED: ['Stopped', '已暂停'],
  FAILED: ['Failed', '失败'],
  DONE: ['Done', '已完成'],
});

@ObjectType('RepairEffect')
export class EffectView {
  @Field(() => [AmountView])
  @Label('Taken', '收回')
  @Widget('amounts')
  taken!: Amount[];

  @Field(() => [AmountView])
  @Label('Given', '退还')
  @Widget('amounts')
  given!: Amount[];

  @Field(() => [AmountView], { description: 'Due, but no longer held. It is written off.' })
  @Label('Shortfall', '未能收回')
  @Widget('amounts')
  shortfall!: Amount[];
}

@ObjectType('Repair')
@Label('Repair', '事故修复')
export class RepairView extends EffectView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('For', '对象')
  title!: string;

  @Field(() => RepairState)
  @Label('State', '状态')
  @Widget('repairState')
  state!: RepairState;

  @Field(() => LedgerCause)
  @Label('Cause', '来源')
  cause!: string;

  @Field(() => ID, { nullable: true })
  @Label('Subject id', '对象 ID')
  subjectId!: string | null;

  @Field(() => Int, { nullable: true })
  @Label('First release', '起始版本')
  @Widget('release')
  fromVersion!: number | null;

  @Field(() => Int, { nullable: true })
  @Label('Last release', '结束版本')
  @Widget('release')
  toVersion!: number | null;

  @OverlayIdField()
  overlayId!: string | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Wrong amount', '错误数值')
  paidEach!: bigint | null;

  @Field(() => RepairRemedy)
  @Label('Remedy', '修复方式')
  remedy!: RepairRemedy;

  @Field(() => SafeInt, { nullable: true })
  @Label('Right amount', '正确数值')
  rightAmount!: bigint | null;

  @Field(() => ID, { nullable: true })
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Apology', '致歉邮件')
  @Reference('Mail')
  apologyId!: string | null;

  @Field(() => Int)
  @Label('Players', '玩家数')
  playerCount!: number;

  @Field(() => Int)
  @Label('Done', '已处理')
  doneCount!: number;

  @Field(() => Int)
  @Label('Fell short', '未能全部收回')
  shortCount!: number;

  @Field(() => String)
  @Label('By', '操作者')
  authorName!: string;

  @Field(() => String)
  @Label('Reason', '原因')
  reason!: string;

  @Field(() => DateTime)
  @Label('Started', '开始时间')
  createdAt!: Date;

  @SpokenField(() => String, { nullable: true, description: 'Why the last step failed.' })
  @Label('Error', '错误')
  error!: Message | null;

  @Field(() => Boolean)
  @Label('Can be stopped', '可停止')
  canStop!: boolean;

  @Field(() => Boolean)
  @Label('Can be resumed', '可继续')
  canResume!: boolean;
}

export const RepairConnection = connectionOf(RepairView, 'Repair');

@ObjectType('RepairResult')
@Label('Repair result', '修复结果')
class RepairResultView extends EffectView {
  @Field(() => ID)
  id!: string;

  @Field(() => ID)
  @Label('Repair', '事故修复')
  @Reference('Repair')
  repairId!: string;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => RepairOutcome)
  @Label('Result', '结果')
  @Widget('repairState')
  outcome!: RepairOutcome;

  @Field(() => DateTime, { nullable: true })
  @Label('Time', '时间')
  at!: Date | null;
}

export const RepairResultConnection = connectionOf(RepairResultView, 'RepairResult');
