import { Arg, Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import { DAY } from '../../../core/clock';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Context } from '../../../graphql/context';
import { declareEnum, Requires } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';
import type { CalendarEntry } from '../../../hooks/calendar-source';

const MAX_DAYS = 100;
const MAX_PER_SOURCE = 500;

const Kind = {
  RELEASE: 'RELEASE',
  CAMPAIGN: 'CAMPAIGN',
  SALE: 'SALE',
  ANNOUNCEMENT: 'ANNOUNCEMENT',
  MAIL: 'MAIL',
  MAINTENANCE: 'MAINTENANCE',
} as const;
declareEnum('CalendarKind', Kind, {
  RELEASE: ['Release', '发布'],
  CAMPAIGN: ['Campaign', '活动'],
  SALE: ['Sale', '促销'],
  ANNOUNCEMENT: ['Announcement', '公告'],
  MAIL: ['Mail', '邮件'],
  MAINTENANCE: ['Maintenance', '维护'],
});

@ObjectType('CalendarEntry')
class CalendarEntryView {
  @Field(() => Kind)
  kind!: CalendarEntry['kind'];

  @SpokenField(() => String)
  title!: CalendarEntry['title'];

  @Field(() => DateTime)
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true })
  endsAt?: Date | null;

  @Field(() => Boolean, { description: 'It lasts until someone ends it.' })
  openEnded!: boolean;

  @Field(() => Boolean, { description: 'It will not happen unless someone acts, as when it waits for approval.' })
  tentative!: boolean;

  @Field(() => String, { description: "The console's page for it, below /admin." })
  path!: string;
}

async function readCalendar({ services, actor }: Context, from: Date, to: Date): Promise<CalendarEntryView[]> {
  if (to <= from) throw invalidField('to', say('afterStart'), 'afterStart');
  if (to.getTime() - from.getTime() > MAX_DAYS * DAY)
    throw invalidField('to', say('withinDaysOfStart', { limit: MAX_DAYS }));
  const entries: CalendarEntry[] = [];
  for (const { calendar } of services.features) {
    if (!calendar || !actor.permissions.has(calendar.permission)) continue;
    entries.push(...(await calendar.entries(services, { from, to, limit: MAX_PER_SOURCE })));
  }
  return entries
    .map((entry) => ({ tentative: false, ...entry, openEnded: entry.endsAt === null }))
    .sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
}

@Resolver()
export class CalendarResolver {
  @Query(() => [CalendarEntryView], {
    description: `What the caller may see of up to ${MAX_DAYS} days, by start. At most ${MAX_PER_SOURCE} of each kind.`,
  })
  @Requires('signedIn')
  calendar(@Arg('from', () => DateTime) from: Date, @Arg('to', () => DateTime) to: Date, @Ctx() context: Context) {
    return readCalendar(context, from, to);
  }
}
