import { Args, Field, ID, Int, ObjectType } from 'type-graphql';
import { RowEvent } from '../../../core/database';
import type { Json } from '../../../core/json';
import type { Message } from '../../../core/messages';
import { connectionOf, PageArgs, type Connection } from '../../../graphql/connection';
import type { CursorValue } from '../../../graphql/cursor';
import { declareEnum } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { DateTime, JsonScalar } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

export const ChangeKind = { ADDED: 'ADDED', CHANGED: 'CHANGED', REMOVED: 'REMOVED' } as const;
declareEnum('ChangeKind', ChangeKind, {
  ADDED: ['Added', '新增'],
  CHANGED: ['Changed', '已修改'],
  REMOVED: ['Removed', '已删除'],
});

declareEnum('RowEvent', RowEvent, {
  CREATED: ['Created', '创建'],
  UPDATED: ['Edited', '编辑'],
  DELETED: ['Deleted', '删除'],
  RESTORED: ['Restored', '恢复'],
  DISCARDED: ['Discarded', '放弃修改'],
  ROLLED_BACK: ['Rolled back', '回滚'],
  SET_ASIDE: ['Moved to a change set', '移入变更集'],
});

@ObjectType()
export class FieldChange {
  @Field(() => String)
  field!: string;

  @Field(() => JsonScalar, { nullable: true })
  before!: Json;

  @Field(() => JsonScalar, { nullable: true })
  after!: Json;

  @Field(() => String, { nullable: true })
  authorName?: string;

  @Field(() => DateTime, { nullable: true })
  changedAt?: string;
}

@ObjectType('RowChange')
export class RowChangeView {
  /** Orders it among the others. */
  place!: () => CursorValue[];

  @Field(() => ID, { description: 'Selects this change in `only`, such as "levels/first".' })
  key!: string;

  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @SpokenField(() => String, { description: "In the caller's language, where the row has a name in it." })
  title!: Message;

  @Field(() => ChangeKind)
  kind!: keyof typeof ChangeKind;

  @Field(() => [FieldChange])
  fields!: () => FieldChange[];

  @Field(() => [String])
  authorNames!: () => string[];
}

const RowChangeConnection = connectionOf(RowChangeView, 'RowChange');

@ObjectType()
export class CollectionCount {
  @Field(() => String)
  collection!: string;

  @Field(() => Int)
  added!: number;

  @Field(() => Int)
  changed!: number;

  @Field(() => Int)
  removed!: number;
}

@ObjectType()
export class Comparison {
  all!: () => RowChangeView[];

  @Field(() => Int)
  totalCount!: number;

  @Field(() => [CollectionCount])
  counts!: () => CollectionCount[];

  @Field(() => RowChangeConnection)
  changes?(@Args(() => PageArgs) page: PageArgs): Connection<RowChangeView> {
    return pageInMemory(this.all(), page, ({ place }) => place());
  }
}

@ObjectType('ContentProblem')
export class ContentProblemView {
  @SpokenField(() => String)
  message!: Message;

  @Field(() => String, { nullable: true })
  collection?: string;

  @Field(() => ID, { nullable: true })
  rowId?: string;

  @Field(() => String, { nullable: true })
  title?: string;

  @Field(() => String, { nullable: true })
  path?: string;

  @Field(() => String, { nullable: true })
  rule?: string;

  @Field(() => JsonScalar, { nullable: true })
  params?: Record<string, unknown>;

  @Field(() => String, { nullable: true, description: "Its words, without the row's and the field's names." })
  en?: string;

  @Field(() => String, { nullable: true, description: 'The same in Simplified Chinese.' })
  zh?: string;
}

@ObjectType()
export class PendingChanges extends Comparison {
  @Field(() => String, { description: 'Names exactly these changes. Pass it to `publish` or `discardChanges`.' })
  fingerprint!: () => string;

  @Field(() => [ContentProblemView], { description: 'These block a publish. At most 200 are listed.' })
  errors!: () => Promise<ContentProblemView[]>;

  @Field(() => [ContentProblemView], { description: 'These must be accepted. At most 200 are listed.' })
  warnings!: () => Promise<ContentProblemView[]>;

  @Field(() => Boolean, { description: 'The team policy wants a second person to approve these changes.' })
  needsApproval!: () => Promise<boolean>;
}

@ObjectType()
export class DiscardResult {
  @Field(() => Int)
  count!: number;
}

@ObjectType('RowRevision')
export class RowRevisionView {
  @Field(() => Int)
  revision!: number;

  @Field(() => RowEvent)
  event!: RowEvent;

  @Field(() => String)
  authorName!: string;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => JsonScalar, { nullable: true, description: 'The whole row after this revision; null once deleted.' })
  data!: Json;

  @Field(() => [FieldChange])
  fields!: FieldChange[];
}

export const RowRevisionConnection = connectionOf(RowRevisionView, 'RowRevision');

@ObjectType()
class RowUser {
  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String, { description: 'The field that holds the reference.' })
  path!: string;
}

export const RowUserConnection = connectionOf(RowUser, 'RowUser');
