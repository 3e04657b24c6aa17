import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ReleaseKind } from '../../../core/database';
import type { Message } from '../../../core/messages';
import { connectionOf } from '../../../graphql/connection';
import { declareEnum } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

declareEnum('ReleaseKind', ReleaseKind, {
  PUBLISH: ['Publish', '发布'],
  ROLLBACK: ['Rollback', '回滚'],
  SYSTEM: ['Automatic', '自动'],
  TEST: ['Testers only', '仅测试玩家'],
});

@ObjectType('Release')
export class ReleaseView {
  @Field(() => ID)
  id!: string;

  @Field(() => Int)
  version!: number;

  @Field(() => ReleaseKind)
  kind!: ReleaseKind;

  @SpokenField(() => String)
  note!: Message;

  @Field(() => String)
  authorName!: string;

  @Field(() => DateTime)
  publishedAt!: Date;

  @Field(() => String)
  hash!: string;

  @Field(() => Int)
  changeCount!: number;

  @Field(() => Int, { nullable: true, description: 'The release whose content a rollback published again.' })
  restoredVersion!: number | null;

  @Field(() => Int, { nullable: true, description: 'Versions may skip, so this is not always one less.' })
  previousVersion!: () => Promise<number | null>;

  @Field(() => ID, { nullable: true, description: 'The change set that it came from.' })
  changeSetId!: string | null;

  @Field(() => Boolean)
  live!: boolean;
}

export const ReleaseConnection = connectionOf(ReleaseView, 'Release');
