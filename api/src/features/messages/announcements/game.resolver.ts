import { Ctx, Field, ID, Mutation, ObjectType, Query, Int, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player, Public, Ungated } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { announcementsFor, countUnread, markRead } from './read-marks';

@ObjectType('Announcement', { description: 'In the language of `Accept-Language`, if it was written in that.' })
class LiveAnnouncement {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;

  @Field(() => Boolean)
  important!: boolean;

  @Field(() => DateTime)
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true })
  endsAt!: Date | null;

  @Field(() => Boolean, { description: 'False without a token.' })
  read!: boolean;
}

@Resolver()
export class AnnouncementResolver {
  @Query(() => [LiveAnnouncement], {
    description: 'Those that are live and for the caller: important ones first, then the newest.',
  })
  @Public()
  @Ungated()
  announcements(@Ctx() context: Context) {
    return announcementsFor(context);
  }

  @Query(() => Int)
  @Player()
  @Ungated()
  unreadAnnouncementCount(@Ctx() context: Context) {
    return countUnread(context);
  }

  @Mutation(() => DateTime, { description: 'Returns when the player first read it.' })
  @Player()
  markAnnouncementRead(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => markRead(command, id));
  }
}
