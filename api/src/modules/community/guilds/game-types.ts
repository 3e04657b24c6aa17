import { Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/connection';
import { Label } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { CharacterProfile } from '../profile';

/** What any player sees of a guild. It names no character, since some may be hidden from the viewer. */
@ObjectType('Guild')
export class PublicGuild {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => Int)
  @Label('Members', '成员数')
  memberCount!: number;

  @Field(() => DateTime)
  @Label('Founded', '创建时间')
  createdAt!: Date;
}

@ObjectType('GuildMember')
class GuildMate {
  @Field(() => CharacterProfile)
  character!: CharacterProfile;

  @Field(() => DateTime)
  joinedAt!: Date;
}

@ObjectType({ description: 'A guild as its members see it.' })
export class OwnGuild extends PublicGuild {
  @Field(() => String)
  notice!: string;

  @Field(() => ID)
  leaderId!: string;

  @Field(() => [GuildMate], { description: 'Longest-serving first.' })
  members!: () => Promise<GuildMate[]>;
}

@ObjectType()
class GuildApplication {
  @Field(() => PublicGuild)
  guild!: PublicGuild;

  @Field(() => CharacterProfile)
  character!: CharacterProfile;

  @Field(() => DateTime)
  createdAt!: Date;
}

export const PublicGuildConnection = connectionOf(PublicGuild, 'Guild');
export const GuildApplicationConnection = connectionOf(GuildApplication, 'GuildApplication');
