import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { RepairOutcome, RepairRemedy } from '../../../core/database';
import { PageArgs } from '../../../graphql/connection';
import { Constraint, declareEnum, Label, Reference } from '../../../graphql/directives/decorators';
import { SafeInt } from '../../../graphql/scalars';
import { RewardInput } from '../../economy/rewards';
import { OverlayIdField } from '../../publishing/provenance';
import { MessageFields } from '../../shared/translations';
import { LedgerCause } from '../../economy/wallet';

declareEnum('RepairRemedy', RepairRemedy, {
  TAKE_BACK: ['Undo it', '撤销'],
  CHARGE_DIFFERENCE: ['Charge the difference', '补收差价'],
  REFUND_OVERCHARGE: ['Refund the overcharge', '退还多收部分'],
  CORRECT_REWARD: ['Correct the reward', '更正奖励'],
});

declareEnum('RepairOutcome', RepairOutcome, {
  WAITING: ['Waiting', '等待中'],
  REPAIRED: ['Repaired', '已修复'],
  SHORT: ['Fell short', '未能全部收回'],
  UNCHANGED: ['Nothing to do', '无需处理'],
});

@InputType()
export class RepairInput {
  @Field(() => LedgerCause)
  @Label('Cause', '来源')
  cause!: LedgerCause;

  @Field(() => ID, {
    nullable: true,
    description: 'The offer, mail or other row. Required for PURCHASE, CHEST, MAIL and GIFT_CODE.',
  })
  subjectId?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The first release with the mistake. Not for MAIL or GIFT_CODE, or with `overlayId`.',
  })
  @Label('First release', '起始版本')
  @Constraint({ min: 1 })
  fromVersion?: number | null;

  @Field(() => Int, { nullable: true, description: 'The last release with the mistake. Default: the first.' })
  @Label('Last release', '结束版本')
  @Constraint({ min: 1 })
  toVersion?: number | null;

  @OverlayIdField()
  overlayId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only what was paid or earned in it. Required with `rightAmount`.' })
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId?: string | null;

  @Field(() => SafeInt, {
    nullable: true,
    description: 'Only purchases at this price for one, or, where a row pays several amounts, entries of this one.',
  })
  @Label('Wrong amount', '错误数值')
  @Constraint({ min: 0 })
  paidEach?: number | null;

  @Field(() => [ID], { nullable: true, description: 'Players whose records stay as they are, open to another repair.' })
  @Label('Left out', '已排除')
  @Constraint({ maxItems: 1000 })
  leftOutAccountIds?: string[] | null;

  @Field(() => RepairRemedy, { defaultValue: RepairRemedy.TAKE_BACK })
  @Label('Remedy', '修复方式')
  remedy!: RepairRemedy;

  @Field(() => SafeInt, {
    nullable: true,
    description:
      'The right price of one, or the right reward. Not for TAKE_BACK. With `overlayId`, the default is what each player would have been served without it.',
  })
  @Label('Right amount', '正确数值')
  @Constraint({ min: 0 })
  rightAmount?: number | null;
}

@InputType()
class ApologyInput extends MessageFields {
  @Field(() => RewardInput, { nullable: true })
  @Label('Attachments', '附件')
  reward?: RewardInput | null;
}

@ArgsType()
export class StartRepairArgs {
  @Field(() => RepairInput)
  input!: RepairInput;

  @Field(() => String)
  @Label('Reason', '原因')
  @Constraint({ minLength: 1, maxLength: 1000 })
  reason!: string;

  @Field(() => ApologyInput, { nullable: true, description: 'Goes to each repaired player. Needs messages.write.' })
  @Label('Apology', '致歉邮件')
  apology?: ApologyInput | null;
}

@ArgsType()
export class PreviewPlayersArgs extends PageArgs {
  @Field(() => RepairInput)
  input!: RepairInput;

  @Field(() => Boolean, { nullable: true, description: 'Only those with a shortfall. A page may then come up short.' })
  onlyShort?: boolean | null;
}

@InputType()
class RepairResultFilter {
  @Field(() => RepairOutcome, { nullable: true })
  outcome?: RepairOutcome | null;

  @Field(() => ID, { nullable: true })
  accountId?: string | null;
}

@ArgsType()
export class ResultListArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  repairId?: string | null;

  @Field(() => RepairResultFilter, { nullable: true })
  filter?: RepairResultFilter | null;
}
