import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Json } from '../../../core/json';
import { Constraint, Label, Requires, Widget } from '../../../graphql/directives/decorators';
import { JsonScalar, SafeInt } from '../../../graphql/scalars';
import { CurrencyAmount, RewardInput } from '../rewards';
import { GrantArgs } from '../wallet';

@InputType()
export class StateWriteInput {
  @Field(() => String, { description: 'The `plural` of a @playerState type.' })
  @Label('Type', '类型')
  plural!: string;

  @Field(() => ID, { nullable: true, description: 'Left out for a singleton.' })
  id?: string | null;

  @Field(() => Int, { nullable: true, description: 'The one that you read, or 0 for a row that was not there.' })
  revision?: number | null;

  @Field(() => JsonScalar, { nullable: true, description: 'A field that is left out keeps its value.' })
  @Label('Values', '字段值')
  values?: Json;

  @Field(() => Boolean, { nullable: true })
  @Label('Remove', '移除')
  remove?: boolean | null;
}

@ArgsType()
export class TransactArgs extends GrantArgs {
  @Field(() => ID, { nullable: true, description: 'What it is for, such as a stage. It is noted in the ledger.' })
  @Label('Subject', '对象')
  subjectId?: string | null;

  @Field(() => RewardInput, { nullable: true, description: 'Taken before the reward is paid.' })
  @Label('Spent', '消耗')
  @Widget('reward')
  spend?: RewardInput | null;

  @Field(() => RewardInput, { nullable: true })
  @Label('Reward', '奖励')
  @Widget('reward')
  reward?: RewardInput | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Character experience', '角色经验')
  @Constraint({ min: 1 })
  experience?: number | null;

  @Field(() => [StateWriteInput], { nullable: true })
  @Label('Player state', '玩家状态')
  @Requires('characters.write')
  @Constraint({ maxItems: 100 })
  state?: StateWriteInput[] | null;
}

@ObjectType()
export class WrittenState {
  @Field(() => String)
  plural!: string;

  @Field(() => ID, { nullable: true })
  id?: string | null;

  @Field(() => Int, { description: '0 for a row that was removed.' })
  revision!: number;
}

@ObjectType()
export class TransactResult {
  @Field(() => ID, { description: 'The `recordId` of its ledger entries.' })
  id!: string;

  @Field(() => [CurrencyAmount], { description: 'Afterwards, of the currencies that it spent or paid.' })
  balances!: CurrencyAmount[];

  @Field(() => [WrittenState])
  state!: WrittenState[];
}
