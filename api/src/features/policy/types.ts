import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Constraint, Help, Label } from '../../graphql/directives/decorators';

@ObjectType('TeamPolicy')
export class TeamPolicyView {
  @Field(() => Int)
  auditRetentionDays!: number;
}

@InputType({ description: 'A field that is left out keeps its value.' })
export class TeamPolicyInput {
  @Field(() => Int, { nullable: true })
  @Label('Keep audit entries for (days)', '审计日志保留天数')
  @Help('Older entries are deleted for good.', '超过该天数的记录将被永久删除。')
  @Constraint({ min: 7, max: 3650 })
  auditRetentionDays?: number | null;
}
