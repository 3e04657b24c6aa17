import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { Label, Reference } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { Reward } from '../../economy/rewards';

@ObjectType('RewardCalendarStanding')
export class CalendarStanding {
  @Field(() => ID)
  @Label('Calendar', '签到日历')
  @Reference('RewardCalendar')
  calendarId!: string;

  @Field(() => Int, { description: 'The days to show as claimed. While `canClaim`, the one after them is due.' })
  @Label('Days claimed', '已签天数')
  claimedDays!: number;

  @Field(() => Boolean)
  @Label('Can claim now', '当前可领取')
  canClaim!: boolean;

  @Field(() => DateTime, { nullable: true, description: 'Null while it can be claimed, and when no day is left.' })
  @Label('Next claim', '下次可领取')
  nextClaimAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  @Label('Last claim', '上次领取')
  lastClaimedAt!: Date | null;
}

@ArgsType()
export class ClaimArgs {
  @Field(() => ID)
  calendarId!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'Not needed when the reward needs no character, or there is only one.',
  })
  characterId?: string | null;

  @Field(() => ID, { description: 'A repeat returns the first claim and pays nothing, even on another day.' })
  requestId!: string;
}

@ObjectType('RewardCalendarClaim')
export class CalendarClaim {
  @Field(() => Int, { description: 'From 1.' })
  day!: number;

  @Field(() => Reward)
  reward!: Reward;

  @Field(() => Boolean, { description: 'The bag was full, so all of it waits in one mail.' })
  mailed!: boolean;

  @Field(() => CalendarStanding)
  standing!: CalendarStanding;
}
