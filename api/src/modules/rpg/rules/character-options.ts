import { Field, ID, Int } from 'type-graphql';
import { Collection, Default } from '../../../content';
import { Constraint, Help, Label, Widget } from '../../../graphql/directives/decorators';

const listed = { title: 'name', orderBy: 'sortOrder', group: 'growth' } as const;

@Collection({ ...listed, plural: 'classes', label: ['Class', '职业'], pluralLabel: ['Classes', '职业'], icon: 'sword' })
@Help('What a character can be. The first is the default.', '角色可选的职业，排在最前的为默认职业。')
export class CharacterClass {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true })
  @Label('Description', '描述')
  @Widget('multiline')
  description!: string | null;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;
}

@Collection({ ...listed, plural: 'genders', label: ['Gender', '性别'], pluralLabel: ['Genders', '性别'], icon: 'user' })
@Help('The genders that a character can have. The first is the default.', '角色可选的性别，排在最前的为默认性别。')
export class Gender {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;
}
