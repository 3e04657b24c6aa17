import { Field, Int, ObjectType } from 'type-graphql';
import { ServerOnly } from '../../content';
import { Constraint, Label, Widget } from '../../graphql/directives/decorators';

@ObjectType()
@Label('Question', '题目')
export class Question {
  @Field(() => String)
  @Label('Question', '题干')
  @Constraint({ maxLength: 1000 })
  prompt!: string;

  @Field(() => [String])
  @Label('Options', '选项')
  @Constraint({ minItems: 2, maxItems: 10, maxLength: 500 })
  options!: string[];

  @Field(() => Int)
  @Label('Correct option', '正确选项')
  @ServerOnly()
  @Widget('choice', 'options')
  correctIndex!: number;
}
