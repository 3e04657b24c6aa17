import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';

/** What both APIs show of a character. */
@ObjectType()
export class CharacterFields {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => ID, { nullable: true })
  @Label('Class', '职业')
  @Reference('CharacterClass')
  classId!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Gender', '性别')
  @Reference('Gender')
  genderId!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Portrait', '头像')
  @Widget('code')
  portrait!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Zone', '区服')
  zone!: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Current map', '当前地图')
  @Reference('GameMap')
  mapId!: string | null;

  @Field(() => Int)
  @Label('Level', '等级')
  level!: number;

  @Field(() => SafeInt)
  @Label('Experience', '经验')
  experience!: bigint;

  @Field(() => SafeInt)
  @Label('Kills', '击杀数')
  kills!: bigint;

  @Field(() => Int, { description: 'Rises with each save and each edit by staff, and with nothing else.' })
  @Label('Revision', '版本号')
  revision!: number;

  @Field(() => DateTime)
  @Label('Created', '创建时间')
  createdAt!: Date;

  @Field(() => DateTime)
  @Label('Last saved', '最近保存')
  updatedAt!: Date;
}
