import { ArgsType, Field, ID, InputType, ObjectType } from 'type-graphql';
import { ReportCategory, ReportState } from '../../../core/database';
import { connectionOf, SearchArgs, TimeRange } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

declareEnum('ReportCategory', ReportCategory, {
  ABUSE: ['Abuse', '辱骂骚扰'],
  CHEAT: ['Cheating', '作弊'],
  NAME: ['Name', '违规名称'],
  OTHER: ['Other', '其他'],
});

declareEnum('ReportState', ReportState, {
  OPEN: ['Open', '待处理'],
  DISMISSED: ['Dismissed', '不予处理'],
  WARNED: ['Warned', '已警告'],
  RENAMED: ['Renamed', '已更名'],
  BANNED: ['Banned', '已封禁'],
});

@ObjectType('Report')
@Label('Report', '举报')
export class ReportView {
  @Field(() => ReportState)
  @Label('State', '状态')
  state!: ReportState;

  @Field(() => ReportCategory)
  @Label('Category', '类别')
  category!: ReportCategory;

  @Field(() => String)
  @Label('Complaint', '举报内容')
  @Widget('multiline')
  text!: string;

  @Field(() => DateTime)
  @Label('Filed', '举报时间')
  createdAt!: Date;

  @Field(() => String, { description: 'As it was when the report was filed.' })
  @Label('Reported name', '被举报名称')
  targetName!: string;

  @Field(() => ID, { nullable: true, description: 'Null once the character is gone for good.' })
  @Label('Reported character', '被举报角色')
  @Reference('Character')
  targetId!: string | null;

  @Field(() => ID)
  @Label('Reported player', '被举报玩家')
  @Reference('Account')
  targetAccountId!: string;

  @Field(() => String, { description: 'As it was when the report was filed.' })
  @Label('Filed by', '举报人')
  reporterName!: string;

  @Field(() => ID, { nullable: true, description: 'Null once the character is gone for good.' })
  @Label('Reporting character', '举报角色')
  @Reference('Character')
  reporterId!: string | null;

  @Field(() => ID)
  @Label('Reporting player', '举报玩家')
  @Reference('Account')
  reporterAccountId!: string;

  @Field(() => String, { nullable: true })
  @Label('Decided by', '处理人')
  decidedBy!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Decided', '处理时间')
  decidedAt!: Date | null;

  @Field(() => String, { nullable: true })
  @Label('Reason for the decision', '处理原因')
  @Widget('multiline')
  decisionReason!: string | null;

  @Field(() => ID)
  @Widget('code')
  id!: string;
}

@InputType()
class ReportFilter {
  @Field(() => ReportState, { nullable: true })
  state?: ReportState | null;

  @Field(() => ReportCategory, { nullable: true })
  category?: ReportCategory | null;

  @Field(() => ID, { nullable: true })
  targetAccountId?: string | null;

  @Field(() => ID, { nullable: true })
  targetId?: string | null;

  @Field(() => ID, { nullable: true })
  reporterAccountId?: string | null;

  @Field(() => ID, { nullable: true })
  reporterId?: string | null;

  @Field(() => TimeRange, { nullable: true })
  createdAt?: TimeRange | null;
}

@ArgsType()
export class ReportsArgs extends SearchArgs {
  @Field(() => ReportFilter, { nullable: true })
  filter?: ReportFilter | null;
}

export const ReportConnection = connectionOf(ReportView, 'Report');
