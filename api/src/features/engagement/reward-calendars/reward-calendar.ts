import { Field, ID, Int } from 'type-graphql';
import { Collection, Default, NameTranslations, type LocalizedText } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Constraint, declareEnum, Help, Label } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { isEmptyReward, Reward } from '../../economy/rewards';

export const CalendarCounting = { COUNT: 'COUNT', STREAK: 'STREAK' } as const;
export type CalendarCounting = keyof typeof CalendarCounting;
declareEnum('RewardCalendarCounting', CalendarCounting, {
  COUNT: ['Count: a missed day costs nothing', '累计：漏签不影响进度'],
  STREAK: ['Streak: a missed day starts it again', '连续：漏签后从头开始'],
});

export const CalendarEnding = { START_OVER: 'START_OVER', REPEAT_LAST: 'REPEAT_LAST', STOP: 'STOP' } as const;
export type CalendarEnding = keyof typeof CalendarEnding;
declareEnum('RewardCalendarEnding', CalendarEnding, {
  START_OVER: ['Start over', '从头开始'],
  REPEAT_LAST: ['Repeat the last day', '重复最后一天'],
  STOP: ['Stop', '结束'],
});

@Collection({
  plural: 'rewardCalendars',
  label: ['Reward calendar', '签到日历'],
  pluralLabel: ['Reward calendars', '签到日历'],
  title: 'name',
  orderBy: 'sortOrder',
  group: 'rewards',
  icon: 'calendar-check',
})
@Help(
  'A reward that a player may claim once a day. Game settings say when the day turns.',
  '玩家每天可领取一次的奖励。每日刷新时刻在游戏设置中设定。',
)
export class RewardCalendar {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ minLength: 1, maxLength: 80 })
  name!: string;

  @Field(() => Int)
  @Label('Sort order', '排序')
  @Default(0)
  sortOrder!: number;

  @Field(() => CalendarCounting)
  @Label('Counting', '计算方式')
  @Default(CalendarCounting.COUNT)
  counting!: CalendarCounting;

  @Field(() => CalendarEnding)
  @Label('After the last day', '最后一天之后')
  @Default(CalendarEnding.START_OVER)
  afterLastDay!: CalendarEnding;

  @Field(() => DateTime, { nullable: true })
  @Label('Starts', '开始时间')
  @Help(
    'Claims before it do not count, so a later start runs the calendar again for everyone.',
    '此前的领取不计入进度，因此推后开始时间可让所有玩家重新签到。',
  )
  startsAt!: string | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  endsAt!: string | null;

  @Field(() => [Reward])
  @Label('Days', '每日奖励')
  @Help('One reward for each day, from the first.', '从第一天起，每天一份奖励。')
  @Constraint({ minItems: 1, maxItems: 100 })
  days!: Reward[];

  @NameTranslations()
  localizedName!: LocalizedText | null;

  static check({ days, startsAt, endsAt }: RewardCalendar): FieldProblem[] {
    const problems: FieldProblem[] = days.flatMap((reward, index) =>
      isEmptyReward(reward) ? { path: `days.${index}`, message: say('emptyReward'), rule: 'emptyReward' } : [],
    );
    const endsTooSoon = !!startsAt && !!endsAt && endsAt <= startsAt;
    return endsTooSoon ? [...problems, { path: 'endsAt', message: say('afterStart'), rule: 'afterStart' }] : problems;
  }
}
