import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Json } from '../../../core/json';
import { Constraint, KeepsDigits } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';
import { CharacterFields } from './character-fields';

@ObjectType('Character')
export class PlayerCharacter extends CharacterFields {
  accountId!: string;
  hasStarterKit!: boolean;
}

@InputType()
export class CreateCharacterInput {
  @Field(() => String, { description: 'Unique within the account.' })
  name!: string;

  @Field(() => ID, { nullable: true, description: 'Default: the first published class, if any.' })
  classId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Default: the first published gender, if any.' })
  genderId?: string | null;

  @Field(() => String, { nullable: true })
  @Constraint({ maxLength: 500 })
  portrait?: string | null;

  @Field(() => String, { nullable: true })
  @Constraint({ maxLength: 64 })
  zone?: string | null;
}

@ArgsType()
export class SaveArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'The revision that this save builds on.' })
  revision!: number;

  @Field(() => JsonScalar)
  @KeepsDigits()
  data!: Json;

  @Field(() => Int, { nullable: true, description: 'A save is refused when this is lower than that of the last one.' })
  @Constraint({ min: 0 })
  saveFormat?: number | null;
}
