import { Field, ID, Int } from 'type-graphql';
import { Collection, Computed, Concealed, Unique } from '../../content';
import { countCharacters } from '../../core/text';
import { Constraint, Help, Label, Widget } from '../../graphql/directives/decorators';

export function normaliseAnswer(answer: string): string {
  return answer.trim().normalize('NFC');
}

@Collection({
  plural: 'levels',
  label: ['Level', '关卡'],
  pluralLabel: ['Levels', '关卡'],
  title: 'answer',
  orderBy: 'sortOrder',
  group: 'content',
  icon: 'puzzle',
})
@Help('Picture puzzles: a picture, three hints and an answer.', '看图猜词：一张图片、三条提示和一个答案。')
export class Level {
  @Field(() => ID)
  id!: string;

  @Field(() => Int)
  @Label('Number', '关卡编号')
  @Help('The number that players see.', '玩家看到的编号。')
  @Unique()
  @Constraint({ min: 1 })
  level!: number;

  @Field(() => String)
  @Label('Picture', '图片')
  @Widget('image')
  @Constraint({ maxLength: 2000 })
  imageUrl!: string;

  @Field(() => String)
  @Label('Answer', '答案')
  @Help('Upper and lower case count as different.', '区分大小写。')
  @Concealed('revealPuzzleAnswers')
  @Constraint({ maxLength: 200 })
  answer!: string;

  @Field(() => String)
  @Label('First hint', '提示一')
  @Constraint({ maxLength: 1000 })
  hint1!: string;

  @Field(() => String)
  @Label('Second hint', '提示二')
  @Concealed('revealPuzzleAnswers')
  @Constraint({ maxLength: 1000 })
  hint2!: string;

  @Field(() => String)
  @Label('Third hint', '提示三')
  @Concealed('revealPuzzleAnswers')
  @Constraint({ maxLength: 1000 })
  hint3!: string;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Help('Levels are played from the lowest to the highest.', '关卡按此数值从小到大游玩。')
  sortOrder!: number;

  @Field(() => Int, { description: 'In Unicode characters. Public even while the answer is not.' })
  @Computed()
  answerLength?: number;

  static compute({ answer }: Level) {
    return { answerLength: countCharacters(normaliseAnswer(answer)) };
  }
}
