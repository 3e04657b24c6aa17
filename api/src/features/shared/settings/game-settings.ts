import { Field, ID, Int } from 'type-graphql';
import { Collection, Default } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say } from '../../../core/messages';
import { isTimeZone } from '../../../core/time-zone';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';

/** Modules add their own fields with `@Extends`. */
@Collection({
  plural: 'gameSettings',
  label: ['Game settings', '游戏设置'],
  pluralLabel: ['Game settings', '游戏设置'],
  title: 'gameName',
  singleton: true,
  group: 'content',
  icon: 'sliders-horizontal',
})
@Help(
  'The numbers that the game rules use. Like all content, they take effect when published.',
  '游戏规则使用的数值。与其他内容一样，发布后才会生效。',
)
export class GameSettings {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Game name', '游戏名称')
  @Default('My game')
  @Constraint({ maxLength: 80 })
  gameName!: string;

  @Field(() => Int)
  @Label('Characters per account', '每个账号的角色数')
  @Default(3)
  @Constraint({ min: 1, max: 50 })
  maxCharacters!: number;

  @Field(() => Int)
  @Label('Largest save (KB)', '存档大小上限（KB）')
  @Default(256)
  @Constraint({ min: 1, max: 512 })
  maxSaveKilobytes!: number;

  @Field(() => Int)
  @Label('Bag cells', '背包格数')
  @Default(100)
  @Constraint({ min: 1, max: 1000 })
  bagCells!: number;

  @Field(() => Int)
  @Label('Hour at which a day starts', '每日刷新时刻')
  @Help(
    'For daily and weekly limits, gifts, quests and boards. Weeks start on Monday.',
    '用于每日和每周的限购、签到、任务与排行榜。每周从周一开始。',
  )
  @Default(0)
  @Constraint({ min: 0, max: 23 })
  dayStartsAtHour!: number;

  @Field(() => String)
  @Label('Time zone of that hour', '刷新时刻所在时区')
  @Widget('timeZone')
  @Default('UTC')
  @Constraint({ maxLength: 60 })
  dayTimeZone!: string;

  static check({ dayTimeZone }: GameSettings): FieldProblem[] {
    return isTimeZone(dayTimeZone) ? [] : [{ path: 'dayTimeZone', message: say('mustBeTimeZone') }];
  }
}
