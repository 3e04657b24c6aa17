import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Row } from '../../../content';
import type { Json } from '../../../core/json';
import { JsonScalar } from '../../../graphql/scalars';

@InputType()
export class RowEditInput {
  @Field(() => ID)
  id!: string;

  @Field(() => Int)
  revision!: number;

  @Field(() => JsonScalar, { nullable: true, description: 'New values by field name. Other fields keep theirs.' })
  values?: Json;

  @Field(() => JsonScalar, {
    nullable: true,
    description: 'The same as cells of a spreadsheet, read as an import would. A reference may also be a unique name.',
  })
  texts?: Json;
}

@ObjectType()
export class EditedRows {
  @Field(() => JsonScalar, { description: 'A list of whole rows, each with its `revision` and `draftState`.' })
  rows!: Row[];
}

@ObjectType()
export class ContentGrid extends EditedRows {
  @Field(() => String, { nullable: true, description: 'The required number that orders the rows, if one does.' })
  orderField!: string | null;

  @Field(() => JsonScalar, { description: 'By type name, an [id, name] pair for each row that a field may refer to.' })
  names!: Record<string, [string, string][]>;
}
