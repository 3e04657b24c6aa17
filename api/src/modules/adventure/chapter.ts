import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, WarnOnJump } from '../../content';
import { Constraint, Help, Label, Widget } from '../../graphql/directives/decorators';
import { SafeInt } from '../../graphql/scalars';
import { Question } from './question';

@Collection({
  plural: 'chapters',
  label: ['Chapter', '章节'],
  pluralLabel: ['Chapters', '章节'],
  title: 'title',
  orderBy: 'sortOrder',
  group: 'content',
  icon: 'book-open',
})
@Help(
  'Quizzes that players enrol in with coins and complete for experience.',
  '玩家用金币报名、答对全部题目后获得经验的测验。',
)
export class Chapter {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Title', '标题')
  @Constraint({ maxLength: 200 })
  title!: string;

  @Field(() => String, { nullable: true })
  @Label('Description', '简介')
  @Widget('multiline')
  description!: string | null;

  @Field(() => SafeInt)
  @Label('Price', '报名价格')
  @Default(20)
  @Constraint({ min: 0 })
  @WarnOnJump()
  price!: number;

  @Field(() => SafeInt)
  @Label('Experience reward', '经验奖励')
  @Default(20)
  @Constraint({ min: 0 })
  @WarnOnJump()
  rewardExperience!: number;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;

  @Field(() => [Question])
  @Label('Questions', '题目')
  @Constraint({ minItems: 1, maxItems: 200 })
  questions!: Question[];
}
