import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { Constraint, Help, Label } from '../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../graphql/scalars';
import { MOST_ROWS } from './overlays/overlaid-rows';
import { OverlaidRow, OverlayStanding } from './overlays/types';

@ArgsType()
export class PreviewArgs {
  @Field(() => Boolean, { nullable: true, description: 'As if the draft were published now.' })
  draft?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'This release, whatever is scheduled.' })
  version?: number | null;

  @Field(() => ID, { nullable: true, description: 'As if this change set were published now.' })
  changeSetId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A username, support code or account id. Signed out if left out.',
  })
  @Constraint({ maxLength: 200 })
  @Label('Player', '玩家')
  @Help('A username, support code or account id.', '用户名、客服码或账号 ID。')
  player?: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Now if left out.' })
  @Label('Time', '时间')
  at?: Date | null;

  @Field(() => String, { nullable: true, description: '`Accept-Language`.' })
  @Constraint({ maxLength: 100 })
  @Label('Language', '语言')
  language?: string | null;

  @Field(() => String, { nullable: true, description: '`X-Client-Platform`.' })
  @Constraint({ maxLength: 100 })
  @Label('Platform', '平台')
  platform?: string | null;

  @Field(() => String, { nullable: true, description: '`X-Client-Version`.' })
  @Constraint({ maxLength: 100 })
  @Label('Client version', '客户端版本')
  clientVersion?: string | null;
}

@ObjectType()
export class StartUpPreview {
  @Field(() => String, { description: 'The operation that was run on the game API.' })
  query!: string;

  @Field(() => JsonScalar, { description: 'Its answer: `data`, and any `errors`.' })
  response!: unknown;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => Boolean, { description: 'The content is no release yet, so its version is a stand-in.' })
  unpublished!: boolean;

  @Field(() => [String], { description: 'The notes of the change sets that are laid over the content.' })
  changeSetNotes!: string[];

  @Field(() => [String], { description: 'Fields of the start-up that the caller lacks the permission to see.' })
  withheld!: string[];

  @Field(() => [OverlayStanding], { description: 'Every open campaign and test, from the bottom up.' })
  standings!: OverlayStanding[];

  @Field(() => [OverlaidRow], { description: `The rows that those which are served change, ${MOST_ROWS} at most.` })
  overlaidRows!: OverlaidRow[];

  @Field(() => Int)
  overlaidRowCount!: number;
}
