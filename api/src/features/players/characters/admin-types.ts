import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Json } from '../../../core/json';
import { connectionOf } from '../../../graphql/connection';
import { Constraint, Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar, SafeInt } from '../../../graphql/scalars';
import { CharacterFields } from './character-fields';

/** A character as staff see it. Its source is the stored row. */
@ObjectType('Character')
@Label('Character', '角色')
export class CharacterView extends CharacterFields {
  hasStarterKit!: boolean;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => DateTime, { nullable: true })
  @Label('Deleted', '删除时间')
  deletedAt!: Date | null;
}

export const CharacterConnection = connectionOf(CharacterView, 'Character');

@InputType({ description: 'A field that is left out keeps its value.' })
export class UpdateCharacterInput {
  @Field(() => String, { nullable: true })
  @Label('Name', '名称')
  name?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Class', '职业')
  @Reference('CharacterClass')
  classId?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Gender', '性别')
  @Reference('Gender')
  genderId?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Portrait', '头像')
  @Constraint({ maxLength: 500 })
  portrait?: string | null;

  @Field(() => String, { nullable: true })
  @Label('Zone', '区服')
  @Constraint({ maxLength: 64 })
  zone?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Current map', '当前地图')
  @Reference('GameMap')
  mapId?: string | null;

  @Field(() => Int, { nullable: true })
  @Label('Level', '等级')
  @Constraint({ min: 1 })
  level?: number | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Experience', '经验')
  @Constraint({ min: 0 })
  experience?: number | null;

  @Field(() => SafeInt, { nullable: true })
  @Label('Kills', '击杀数')
  @Constraint({ min: 0 })
  kills?: number | null;
}

@ObjectType('CharacterSave')
class CharacterSaveView {
  @Field(() => Int, { description: "The character's revision that this save made." })
  revision!: number;

  @Field(() => DateTime)
  savedAt!: Date;

  @Field(() => String, { nullable: true, description: 'Null when the client saved it.' })
  authorName!: string | null;

  @Field(() => Int)
  bytes!: number;

  @Field(() => Int, { nullable: true })
  saveFormat!: number | null;

  @Field(() => JsonScalar, { nullable: true })
  data!: () => Promise<Json>;
}

export const CharacterSaveConnection = connectionOf(CharacterSaveView, 'CharacterSave');
