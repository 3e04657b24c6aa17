import { Field, ID, InputType, registerEnumType } from 'type-graphql';
import { Constraint } from '../../../graphql/directives/decorators';

export const Renumbered = { FOLLOW_CONTENT: 'FOLLOW_CONTENT', MATCH_KEY: 'MATCH_KEY' } as const;
export type Renumbered = keyof typeof Renumbered;
registerEnumType(Renumbered, {
  name: 'Renumbered',
  valuesConfig: {
    FOLLOW_CONTENT: {
      description: 'Each id stays with its content and takes the new number, so progress keeps its meaning.',
    },
    MATCH_KEY: { description: 'Each id stays with its number and takes the new content.' },
  },
});

export const ConflictWinner = { CONSOLE: 'CONSOLE', FILE: 'FILE' } as const;
export type ConflictWinner = keyof typeof ConflictWinner;
registerEnumType(ConflictWinner, { name: 'ConflictWinner' });

const DateOrder = { DMY: 'DMY', MDY: 'MDY' } as const;
registerEnumType(DateOrder, { name: 'DateOrder' });

const DecimalMark = { POINT: 'POINT', COMMA: 'COMMA' } as const;
registerEnumType(DecimalMark, { name: 'DecimalMark' });

@InputType()
class ColumnInput {
  @Field(() => String)
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => String, { nullable: true, description: 'A path such as "questions.prompt". Null ignores the column.' })
  field?: string | null;
}

@InputType()
export class SheetInput {
  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true, description: 'A plural name. Null leaves the sheet out.' })
  collection?: string | null;

  @Field(() => [ColumnInput], {
    nullable: true,
    description: 'Corrections. An import remembers those that name a field.',
  })
  @Constraint({ maxItems: 500 })
  columns?: ColumnInput[] | null;
}

@InputType()
class ResolutionInput {
  @Field(() => String, { description: 'The key of a conflict, or of something kept.' })
  key!: string;

  @Field(() => ConflictWinner)
  winner!: ConflictWinner;
}

@InputType()
export class ImportInput {
  @Field(() => ID, { description: 'From POST /admin/imports?name=FILE_NAME, whose body is the file.' })
  fileId!: string;

  @Field(() => String, { nullable: true, description: 'Imports only the sheet that best fits this collection.' })
  collection?: string | null;

  @Field(() => [SheetInput], {
    nullable: true,
    description: 'Imports exactly these. With neither, each sheet is matched by its name or its columns.',
  })
  @Constraint({ maxItems: 200 })
  sheets?: SheetInput[] | null;

  @Field(() => String, { nullable: true, description: 'Overrides the one that was detected, such as "gb18030".' })
  @Constraint({ maxLength: 40 })
  encoding?: string | null;

  @Field(() => DateOrder, { nullable: true })
  dateOrder?: keyof typeof DateOrder | null;

  @Field(() => DecimalMark, { nullable: true })
  decimalMark?: keyof typeof DecimalMark | null;

  @Field(() => Boolean, { nullable: true, description: 'Removes the rows that the file lacks.' })
  removeMissing?: boolean | null;

  @Field(() => Renumbered, { nullable: true, description: 'Needed when the preview has a `renumbering`.' })
  renumbered?: Renumbered | null;

  @Field(() => ConflictWinner, { nullable: true, description: 'Settles every conflict that `resolutions` does not.' })
  conflicts?: ConflictWinner | null;

  @Field(() => ConflictWinner, { nullable: true, description: "The same for the preview's `kept`. Default: CONSOLE." })
  kept?: ConflictWinner | null;

  @Field(() => [ResolutionInput], { nullable: true })
  @Constraint({ maxItems: 1000 })
  resolutions?: ResolutionInput[] | null;
}
