import { Field, ID, ObjectType } from 'type-graphql';
import type { Json } from '../../../../core/json';
import type { Message } from '../../../../core/messages';
import { declareEnum } from '../../../../graphql/directives/decorators';
import { DateTime, JsonScalar } from '../../../../graphql/scalars';
import { SpokenField } from '../../../../graphql/spoken-field';
import type { Translated } from '../../../../core/text';
import { ServedOverlay } from '../../../publishing/provenance';
import { ChangeKind } from '../../../publishing/releases';

const VERDICTS = {
  SERVED: ['Served', '已下发'],
  CONTROL: ['In the control group', '属于对照组'],
  NOT_IN_SEGMENT: ['Not in the segment', '不在目标分群中'],
  IN_EXCEPTED_SEGMENT: ['In the excepted segment', '属于被排除的分群'],
  BEYOND_PERCENT: ['Beyond the percentage', '不在放量比例内'],
  NOT_A_TESTER: ['Not a tester', '不是测试者'],
  SIGNED_OUT: ['Only for signed-in players', '仅限已登录的玩家'],
  NOT_STARTED: ['Not started', '尚未开始'],
  OVER: ['Over by then', '届时已结束'],
  PAUSED: ['Paused', '已暂停'],
  HELD: ['Held', '已搁置'],
  AWAITING_APPROVAL: ['Awaiting approval', '等待批准'],
  PUBLISHED: ['Part of this content', '已包含在此内容中'],
  WITHHELD: ['Hidden from your role', '你的角色无权查看'],
} satisfies Record<string, Translated>;

export type Verdict = keyof typeof VERDICTS;
const OverlayVerdict = Object.fromEntries(Object.keys(VERDICTS).map((name) => [name, name])) as Record<
  Verdict,
  Verdict
>;
declareEnum('OverlayVerdict', OverlayVerdict, VERDICTS);

@ObjectType()
export class DecidingCondition {
  @SpokenField(() => String)
  trait!: Message;

  @Field(() => String, { nullable: true, description: 'The name of what the trait is about.' })
  of!: string | null;

  @Field(() => String)
  operator!: string;

  @Field(() => String)
  value!: string;
}

@ObjectType({ description: 'Whether a player is served a campaign or a test, and why.' })
export class OverlayStanding {
  @Field(() => ServedOverlay, { description: 'Of an experiment, the arm if the player is served one.' })
  overlay!: ServedOverlay;

  @Field(() => OverlayVerdict)
  verdict!: Verdict;

  @Field(() => DateTime, { nullable: true, description: 'For NOT_STARTED, when its next window opens.' })
  opensAt?: Date;

  @Field(() => String, { nullable: true, description: 'The segment that keeps the player out.' })
  segmentName?: string;

  @Field(() => [DecidingCondition], {
    description: 'Those of the segment that the player fails, or of the excepted segment that they meet.',
  })
  conditions!: DecidingCondition[];
}

@ObjectType()
class OverriddenValue {
  @Field(() => ServedOverlay)
  overlay!: ServedOverlay;

  @Field(() => JsonScalar, { nullable: true })
  value!: Json;
}

@ObjectType()
export class OverlaidValue {
  @Field(() => String)
  field!: string;

  @Field(() => JsonScalar, { nullable: true, description: 'Without any overlay.' })
  before!: Json;

  @Field(() => JsonScalar, { nullable: true })
  after!: Json;

  @Field(() => [ServedOverlay], { description: 'Several when they agree, or each set another part of it.' })
  setBy!: ServedOverlay[];

  @Field(() => [OverriddenValue], { description: 'What overlays further down would have made of it.' })
  overridden!: OverriddenValue[];
}

@ObjectType()
export class OverlaidRow {
  @Field(() => String)
  collection!: string;

  @Field(() => ID)
  rowId!: string;

  @Field(() => String)
  title!: string;

  @Field(() => ChangeKind)
  kind!: keyof typeof ChangeKind;

  @Field(() => [OverlaidValue])
  values!: OverlaidValue[];
}
