import { ArgsType, Field, ID } from 'type-graphql';
import { Constraint } from '../../../graphql/directives/decorators';

@ArgsType()
export class SelectionArgs {
  @Field(() => [ID], { nullable: true, description: 'Keys of pending changes. All of them when left out.' })
  only?: string[] | null;

  @Field(() => String, { nullable: true, description: 'From `pendingChanges` with the same selection.' })
  fingerprint?: string | null;
}

@ArgsType()
export class PublishArgs extends SelectionArgs {
  @Field(() => String)
  @Constraint({ maxLength: 2000 })
  note!: string;

  @Field(() => Boolean, { nullable: true })
  acceptWarnings?: boolean | null;
}
