import { Field, ID, Int } from 'type-graphql';
import { Collection, Default } from '../../../content';
import { Constraint, Help, Label } from '../../../graphql/directives/decorators';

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
}
