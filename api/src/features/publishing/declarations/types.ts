import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { DECLARATION_LIMITS } from '../../../content';
import type { Message } from '../../../core/messages';
import { Constraint } from '../../../graphql/directives/decorators';
import { SpokenField } from '../../../graphql/spoken-field';
import { ContentProblemView } from '../releases';

@ObjectType('Declaration', { description: 'SDL that declares tables, or adds fields to them.' })
export class DeclarationView {
  @Field(() => String, { description: "A file's is its path in CONTENT_DIR." })
  name!: string;

  @Field(() => String, { description: 'As it is in the draft, or else as it is live.' })
  sdl!: string;

  @Field(() => String, { nullable: true })
  liveSdl!: string | null;

  @Field(() => Int)
  revision!: number;

  @Field(() => String, { description: 'PUBLISHED, ADDED, CHANGED or REMOVED.' })
  draftState!: string;

  @Field(() => Boolean, { description: 'A file cannot be changed here.' })
  isFile!: boolean;

  @Field(() => String, { nullable: true, description: 'A file that declares some of the same, and counts instead.' })
  supersededBy?: string;

  @Field(() => [String], { description: 'The plurals of the tables that it declares.' })
  tables!: string[];
}

@ObjectType()
export class DeletedDeclaration {
  @Field(() => String)
  name!: string;
}

/** Wider than a declaration may be, so that one which is too long gets its own words. */
export const ANY_SDL = { maxLength: DECLARATION_LIMITS.totalLength };

export const REVISION = {
  nullable: true,
  description: 'The one that you last read, or 0 for a new declaration. If it has moved on, the answer is CONFLICT.',
};

@InputType()
export class DeclarationInput {
  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true, description: 'Null deletes it.' })
  @Constraint(ANY_SDL)
  sdl?: string | null;

  @Field(() => Int, REVISION)
  revision?: number | null;
}

@ObjectType()
export class DeclarationMistake {
  @Field(() => String, { nullable: true, description: 'Of the declaration that has it, which may be another one.' })
  name?: string;

  @Field(() => Int, { nullable: true })
  line?: number;

  @SpokenField(() => String)
  message!: Message;
}

@ObjectType()
export class DeclarationCheck {
  @Field(() => [DeclarationMistake])
  mistakes!: DeclarationMistake[];

  @Field(() => [ContentProblemView], { description: 'Rows that would not fit. At most 200 are listed.' })
  misfits!: ContentProblemView[];

  @Field(() => Int)
  misfitCount!: number;

  @Field(() => [ContentProblemView], {
    description: 'Rows that would break a limit. They do not stop the save, but block a publish. At most 200.',
  })
  overLimit!: ContentProblemView[];

  @Field(() => Int)
  overLimitCount!: number;

  @SpokenField(() => [String], { description: 'What publishing them would mean for shipped clients.' })
  notices!: Message[];

  @Field(() => [String], { description: 'The plurals of the tables that they would declare.' })
  tables!: string[];

  @Field(() => String, { nullable: true, description: 'The admin schema as it would be. Null after a mistake.' })
  schemaSdl!: () => Promise<string | null>;
}

@ObjectType({ description: 'How much the console may declare. Files do not count.' })
export class DeclarationLimits {
  @Field(() => Int)
  declarations!: number;

  @Field(() => Int, { description: 'Characters of one declaration.' })
  length!: number;

  @Field(() => Int)
  totalLength!: number;

  @Field(() => Int)
  tables!: number;

  @Field(() => Int, { description: "A nested type's fields count each time that it is used." })
  fieldsPerTable!: number;

  @Field(() => Int, { description: 'Fields and enum values, in all declarations.' })
  fields!: number;

  @Field(() => Int, { description: 'Levels of nested types.' })
  depth!: number;
}
