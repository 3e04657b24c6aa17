import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Json } from '../../../core/json';
import type { Message } from '../../../core/messages';
import { connectionOf } from '../../../graphql/connection';
import { JsonScalar } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';
import { Comparison } from '../releases';
import { ConflictWinner } from './input-types';

@ObjectType()
export class ImportProblem {
  @SpokenField(() => String)
  message!: Message;

  @Field(() => String, { nullable: true })
  sheet?: string;

  @Field(() => String, { nullable: true, description: 'Such as "C7", or "row 7" for a field that has no column.' })
  cell?: string;

  @Field(() => String, { nullable: true })
  field?: string;

  @Field(() => String, { nullable: true, description: 'The option of ImportInput that would settle it.' })
  needs?: string;

  @Field(() => String, { nullable: true })
  rule?: string;

  @Field(() => JsonScalar, { nullable: true })
  params?: Record<string, unknown>;
}

@ObjectType({ description: 'A part of the content about which the file and the draft disagree.' })
export class ImportConflict {
  @Field(() => String)
  key!: string;

  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String, {
    nullable: true,
    description:
      'A path such as "questions.2.prompt". Null for a whole row: either one side lacks it, or the line may be a correction of it, which FILE confirms.',
  })
  field!: string | null;

  @Field(() => JsonScalar, { nullable: true })
  current!: Json;

  @Field(() => JsonScalar, { nullable: true })
  file!: Json;

  @Field(() => String)
  sheet!: string;

  @Field(() => String, { nullable: true })
  cell!: string | null;

  @Field(() => ConflictWinner, { nullable: true, description: 'Null until it is settled.' })
  winner!: ConflictWinner | null;
}

@ObjectType()
export class ImportColumn {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  letter!: string;

  @Field(() => String, { nullable: true })
  label?: string;

  @Field(() => String, { nullable: true, description: 'The path that it goes into.' })
  field?: string;

  @Field(() => Boolean, { description: 'Left out on purpose. A column with no field that is not ignored is unknown.' })
  ignored!: boolean;

  @Field(() => Boolean, { description: 'It has its field because somebody chose that in an earlier import.' })
  remembered!: boolean;

  @Field(() => [String], { description: 'Its first few values.' })
  examples!: string[];
}

@ObjectType()
export class Renumbering {
  @Field(() => Int, { description: 'How many rows have their content under a different number.' })
  count!: number;

  @SpokenField(() => [String], { description: 'The first few, as sentences.' })
  examples!: Message[];
}

@ObjectType()
export class ImportSheet {
  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true, description: 'Null when it is left out.' })
  collection?: string;

  @Field(() => Int)
  lineCount!: number;

  @SpokenField(() => [String], { description: 'What was passed over in reading it, such as a row of totals.' })
  notes!: Message[];

  @Field(() => [ImportColumn])
  columns!: ImportColumn[];

  @Field(() => [String], { description: 'The paths that a column may go into.' })
  fields!: string[];

  @Field(() => [String], { description: 'What finds an existing row: "id", a unique key, or nothing, so all are new.' })
  matchedOn!: string[];

  @Field(() => Int, { description: 'Rows of the collection that the sheet does not have.' })
  missingCount!: number;

  @Field(() => Renumbering, { nullable: true, description: 'The sheet has no ids and looks renumbered.' })
  renumbering?: Renumbering;
}

export const ImportProblemConnection = connectionOf(ImportProblem, 'ImportProblem');
export const ImportConflictConnection = connectionOf(ImportConflict, 'ImportConflict');

@ObjectType()
export class ImportPreview {
  allProblems!: ImportProblem[];
  allConflicts!: ImportConflict[];
  allKept!: ImportConflict[];

  @Field(() => String, { description: 'Names exactly these changes. Pass it to `applyImport`.' })
  fingerprint!: string;

  @Field(() => String, { description: 'text, xlsx or json.' })
  format!: string;

  @Field(() => String, { nullable: true })
  encoding?: string;

  @Field(() => [ImportSheet])
  sheets!: ImportSheet[];

  @Field(() => Comparison, { description: 'What would change in the draft.' })
  difference!: Omit<Comparison, 'changes'>;

  @Field(() => Int)
  openConflictCount!: number;

  @Field(() => Boolean, { description: 'There is no problem, open conflict or unanswered renumbering.' })
  ready!: boolean;
}
