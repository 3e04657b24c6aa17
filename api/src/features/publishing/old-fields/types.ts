import { Field, ID, ObjectType } from 'type-graphql';
import { declareEnum, Label } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';

const OldFieldState = { RENAMED: 'RENAMED', REMOVED: 'REMOVED', HIDDEN: 'HIDDEN', DEPRECATED: 'DEPRECATED' } as const;
declareEnum('OldFieldState', OldFieldState, {
  RENAMED: ['Renamed', '已改名'],
  REMOVED: ['Removed', '已移除'],
  HIDDEN: ['Server-only', '仅服务器可见'],
  DEPRECATED: ['Deprecated', '已弃用'],
});

@ObjectType({ description: 'A field or a table that is answered only for the sake of older clients.' })
@Label('Old field', '旧字段')
export class OldField {
  @Field(() => ID, { description: 'Such as "Pet.speed", or "Query.pets" for a table.' })
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => OldFieldState)
  @Label('State', '状态')
  state!: keyof typeof OldFieldState;

  @Field(() => String, { nullable: true })
  @Label('Now called', '现在的名称')
  successor?: string;

  @Field(() => DateTime, { nullable: true, description: 'Requests are noted from this time on.' })
  @Label('Old since', '成为旧字段的时间')
  since!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When a client last named it. It may lag by a minute.' })
  @Label('Last asked for', '最近一次被请求')
  lastAskedAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'When it last went out in a snapshot or a whole table, whose client may or may not read it.',
  })
  @Label('Last sent with a whole table', '最近一次随整表下发')
  lastSentAt!: Date | null;
}
