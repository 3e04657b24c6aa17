import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { Constraint } from '../../../graphql/directives/decorators';
import { readTeamPolicy } from '../../team/policy';
import { addDays, calendarOf, isDay, type Day } from './days';

const DEFAULT_DAYS = 30;

@ArgsType()
export class RangeArgs {
  @Field(() => Int, { nullable: true, defaultValue: DEFAULT_DAYS })
  @Constraint({ min: 1, max: 366 })
  days?: number | null;

  @Field(() => String, { nullable: true, description: 'The last day, such as 2030-01-31. Today, if later or absent.' })
  to?: Day | null;
}

@ObjectType({ description: "Calendar days in the team policy's time zone, with both ends." })
export class DayRange {
  @Field(() => String)
  from!: Day;

  @Field(() => String)
  to!: Day;

  @Field(() => String)
  today!: Day;

  @Field(() => String)
  timeZone!: string;
}

export async function rangeOf({ db, clock }: Services, { days, to: last }: RangeArgs): Promise<DayRange> {
  if (typeof last === 'string' && !isDay(last)) throw invalidField('to', say('mustBeDate'));
  const { timeZone } = await readTeamPolicy(db.client);
  const today = calendarOf(timeZone)(clock.now());
  const to = last && last < today ? last : today;
  return { from: addDays(to, 1 - (days ?? DEFAULT_DAYS)), to, today, timeZone };
}

/** A Prisma condition on a date column. */
export const within = ({ from, to }: DayRange) => ({ gte: new Date(from), lte: new Date(to) });

export const dayIn = (column: Date): Day => column.toISOString().slice(0, 10);
