import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, NameTranslations, type LocalizedText } from '../../../content';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';

@Collection({
  plural: 'items',
  label: ['Item', '物品'],
  pluralLabel: ['Items', '物品'],
  title: 'name',
  group: 'economy',
  icon: 'package',
})
@Help('What characters carry in their bags.', '角色背包中携带的物品。')
export class Item {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true })
  @Label('Icon', '图标')
  @Widget('image')
  @Constraint({ maxLength: 2000 })
  iconUrl!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Description', '描述')
  @Widget('multiline')
  description!: string | null;

  @Field(() => Int)
  @Label('Stack size', '堆叠上限')
  @Help('How many fit in one cell of the bag.', '背包中一格最多可放的数量。')
  @Default(99)
  @Constraint({ min: 1 })
  maxStack!: number;

  @NameTranslations()
  localizedName!: LocalizedText | null;
}
