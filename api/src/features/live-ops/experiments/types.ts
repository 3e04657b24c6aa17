import { Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { OTHER } from '../../../content';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, declareEnum, Help, Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { CampaignFields, CampaignInput } from '../../publishing/campaigns';
import { Verdict } from './results/statistics';

/** The schema fills in the values that are offered. */
const ExperimentMetric = { [OTHER]: OTHER };
registerEnumType(ExperimentMetric, { name: 'ExperimentMetric' });

declareEnum('ExperimentVerdict', Verdict, {
  TOO_EARLY: ['Too little data', '数据不足'],
  UNCLEAR: ['No clear difference', '无明显差异'],
  BETTER: ['Better', '更好'],
  WORSE: ['Worse', '更差'],
});

export const ARM_NAME = { minLength: 1, maxLength: 100 };

@InputType()
export class ExperimentInput extends CampaignInput {
  @Field(() => ExperimentMetric)
  @Label('Metric', '指标')
  @Help('More counts as better. It cannot be changed later.', '数值越高越好。之后不能更改。')
  metric!: string;

  @Field(() => ID, { nullable: true, description: 'For CURRENCY_SPENT.' })
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Name of this arm', '实验组名称')
  @Constraint(ARM_NAME)
  armName?: string | null;

  @Field(() => Boolean, { nullable: true })
  @Label('Start paused, to add more arms', '先暂停，以便添加更多实验组')
  paused?: boolean | null;
}

@ObjectType({ description: 'A metric that an experiment can be started with.' })
export class ExperimentMetricChoice {
  @Field(() => ExperimentMetric)
  metric!: string;

  @Field(() => Boolean)
  needsCurrency!: boolean;
}

@ObjectType('ExperimentArm')
@Label('Arm', '实验组')
export class ArmView {
  @Field(() => Int, { description: '0 for the control.' })
  number!: number;

  @Field(() => String, { nullable: true })
  name!: string | null;

  @Field(() => Boolean)
  isControl!: boolean;

  @Field(() => Boolean)
  isShipped!: boolean;

  @Field(() => ID, { nullable: true, description: 'Null for the control.' })
  changeSetId!: string | null;

  @Field(() => Int, { description: 'Those who have been served it.' })
  players!: number;

  @Field(() => Int, { description: 'Those in `mean`. Retention leaves out a player whose day has not passed.' })
  measuredPlayers!: number;

  @Field(() => Float, { nullable: true, description: 'Null while nobody is measured.' })
  mean!: number | null;

  @Field(() => Float, { nullable: true, description: "0.1 is 10% over the control's mean. Null while that is zero." })
  lift!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Of a 95% interval that holds however often it is read. Null when `lift` is.',
  })
  liftLow!: number | null;

  @Field(() => Float, { nullable: true })
  liftHigh!: number | null;

  @Field(() => Verdict, { nullable: true, description: 'Null for the control.' })
  verdict!: Verdict | null;
}

/** Its source is the stored row. */
@ObjectType('Experiment', { description: 'A campaign whose players are split between a control and its arms.' })
@Label('Experiment', '实验')
export class ExperimentView extends CampaignFields {
  @Field(() => ExperimentMetric)
  @Label('Metric', '指标')
  metric!: string;

  @Field(() => ID, { nullable: true })
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string | null;

  @Field(() => Boolean, { description: 'Its means are shares of the players, from 0 to 1.' })
  isShare!: boolean;

  @Field(() => Boolean, { description: 'It is paused or still to start, and has counted nobody.' })
  takesArms!: boolean;

  @Field(() => [ArmView], { description: 'The control first.' })
  arms!: ArmView[];

  @Field(() => Int)
  @Label('Players', '玩家数')
  players!: number;

  @Field(() => Float, { description: "The chance that an even split makes the arms' sizes differ this much." })
  sampleRatioP!: number;

  @Field(() => Boolean, { description: '`sampleRatioP` is under 0.001, so the result cannot be trusted.' })
  isUneven!: boolean;

  @Field(() => DateTime, { description: 'Under a minute ago, or else its end.' })
  @Label('Counted up to', '统计截至')
  countedUntil!: Date;
}

export const ExperimentConnection = connectionOf(ExperimentView, 'Experiment');
