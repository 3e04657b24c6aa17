import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Character, Prisma, Tx } from '../../core/database';
import { connectionOf, type PageArgs } from '../../graphql/connection';
import { pageInDatabase } from '../../graphql/page-in-database';
import { parseName } from '../../features/players/characters';
import { visibleTo } from './acting';

@ObjectType({ description: 'What other players see of a character.' })
export class CharacterProfile {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'Several players may use the same name.' })
  name!: string;

  @Field(() => Int)
  level!: number;

  @Field(() => ID, { nullable: true })
  classId!: string | null;

  @Field(() => ID, { nullable: true })
  genderId!: string | null;

  @Field(() => String, { nullable: true })
  portrait!: string | null;

  @Field(() => String, { nullable: true })
  zone!: string | null;
}

export const CharacterProfileConnection = connectionOf(CharacterProfile, 'CharacterProfile');

export function findCharacters(reader: Tx, viewer: Character, name: string, page: PageArgs) {
  return pageInDatabase<Character, Prisma.CharacterWhereInput>(page, {
    where: { nameKey: parseName(name, 'name', name.trim()).nameKey, ...visibleTo(viewer) },
    order: { id: 'text' },
    find: (seek) => reader.character.findMany(seek),
    count: (capped) => reader.character.count(capped),
  });
}
