import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import type { Message } from '../../../../core/messages';
import { Constraint } from '../../../../graphql/directives/decorators';
import { SpokenField } from '../../../../graphql/spoken-field';

@ArgsType()
export class FileArgs {
  @Field(() => ID, { description: 'As for an import.' })
  fileId!: string;

  @Field(() => String, { nullable: true })
  @Constraint({ maxLength: 40 })
  encoding?: string | null;
}

@ArgsType()
export class TablesArgs extends FileArgs {
  @Field(() => [String])
  @Constraint({ maxItems: 200 })
  sheets!: string[];
}

@ArgsType()
export class FieldArgs extends FileArgs {
  @Field(() => String)
  sheet!: string;

  @Field(() => String, { description: 'Its header.' })
  column!: string;

  @Field(() => String, { description: 'The plural of the table that is to get the field.' })
  collection!: string;
}

@ObjectType()
class ImportProposalColumn {
  @Field(() => String)
  field!: string;

  @Field(() => String)
  header!: string;

  @Field(() => [String], { description: 'Its first distinct values.' })
  values!: string[];

  @Field(() => Boolean, { description: 'It has other values too.' })
  hasMore!: boolean;
}

@ObjectType({ description: 'A declaration that fits a sheet.' })
export class ImportProposal {
  @Field(() => String)
  sheet!: string;

  @Field(() => String, { description: 'The type that it declares or extends.' })
  type!: string;

  @Field(() => String)
  sdl!: string;

  @SpokenField(() => [String], { description: 'What needs a second look.' })
  notes!: Message[];

  @Field(() => [ImportProposalColumn])
  columns!: ImportProposalColumn[];
}
