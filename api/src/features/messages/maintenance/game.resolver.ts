import { Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Public, Ungated } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { statusFor } from './gate';

@ObjectType({ description: 'In the language of `Accept-Language`, if it was written in that.' })
class MaintenanceNotice {
  @Field(() => String)
  title!: string;

  @Field(() => String, { description: 'Plain text.' })
  message!: string;

  @Field(() => DateTime)
  startsAt!: string;

  @Field(() => DateTime, { nullable: true })
  endsAt!: string | null;
}

@ObjectType()
class GameStatus {
  @Field(() => DateTime)
  serverTime!: Date;

  @Field(() => MaintenanceNotice, { nullable: true, description: 'Null while the game is open.' })
  maintenance?: MaintenanceNotice;

  @Field(() => MaintenanceNotice, { nullable: true, description: 'The next that is scheduled.' })
  upcomingMaintenance?: MaintenanceNotice;

  @Field(() => Boolean, { description: "The token's player may play during maintenance." })
  isTester!: boolean;

  @Field(() => String, { nullable: true, description: 'For the platform in `X-Client-Platform`.' })
  minimumVersion?: string;

  @Field(() => String, { nullable: true })
  storeUrl?: string | null;

  @Field(() => Boolean, { description: '`X-Client-Version` is below the minimum.' })
  updateRequired!: boolean;
}

@Resolver()
export class StatusResolver {
  @Query(() => GameStatus)
  @Public()
  @Ungated()
  status(@Ctx() context: Context): Promise<GameStatus> {
    return statusFor(context);
  }
}
