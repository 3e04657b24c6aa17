import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, WarnOnJump } from '../../content';
import { Constraint, Help, Label, Widget } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';
import { Question } from './question';

@Collection({
  plural: 'encounters',
  label: ['Encounter', '遭遇战'],
  pluralLabel: ['Encounters', '遭遇战'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'content',
  icon: 'swords',
})
@Help('Enemies that players defeat by answering questions.', '玩家通过答题击败的敌人。')
export class Encounter {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true })
  @Label('Picture', '图片')
  @Widget('image')
  @Constraint({ maxLength: 2000 })
  imageUrl!: string | null;

  @Field(() => Int)
  @Label('Hearts', '心数')
  @Help('Each right answer takes one.', '每答对一题扣除一颗心。')
  @Default(3)
  @Constraint({ min: 1, max: 1000 })
  hearts!: number;

  @Field(() => SafeInt)
  @Label('Coin reward', '金币奖励')
  @Default(10)
  @Constraint({ min: 0 })
  @WarnOnJump()
  rewardCoins!: number;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;

  @Field(() => [Question])
  @Label('Questions', '题目')
  @Help('Asked in order, then again from the first.', '按顺序出题，出完后从头循环。')
  @Constraint({ minItems: 1, maxItems: 200 })
  questions!: Question[];
}
